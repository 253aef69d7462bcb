// A greedy Adjacency bot: it takes the cell that captures most.
//
// javac Bot.java && boardlet match adjacency --first 'exec:java Bot' --second random

import java.util.Scanner;

public final class Bot {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        // A position is its rows from the top, then the side to move: __OO/__OO/XX__/XX__ X.
        while (input.hasNext()) {
            String[] rows = input.next().split("/");
            char opponent = input.next().equals("X") ? 'O' : 'X';
            System.out.println(choose(rows, opponent));
        }
    }

    static String choose(String[] rows, char opponent) {
        String best = "";
        int most = -1;
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows.length; x++) {
                int captures = captures(rows, x, y, opponent);
                if (rows[y].charAt(x) == '_' && captures > most) {
                    best = (x + 1) + "," + (rows.length - y);
                    most = captures;
                }
            }
        }
        return best;
    }

    static int captures(String[] rows, int x, int y, char opponent) {
        int count = 0;
        for (int row = Math.max(y - 1, 0); row < Math.min(y + 2, rows.length); row++) {
            for (int column = Math.max(x - 1, 0); column < Math.min(x + 2, rows.length); column++) {
                if (rows[row].charAt(column) == opponent) {
                    count++;
                }
            }
        }
        return count;
    }
}
