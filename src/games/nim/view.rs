use super::INKS;
use super::rules::{LONGEST_ROW, Nim, Stone};

use crate::contracts::{
    Area, Dialogue, Ink, Narration, Rules, Scene, SceneContext, Shape, Sound, Target, View, message,
};

const MARGIN: f32 = 0.2;

impl View for Nim {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let mut scene = Scene::new(f32::from(LONGEST_ROW) + 2.0 * MARGIN, 3.0 + 2.0 * MARGIN);
        scene.add(Shape::tile(Area::new(0.0, 0.0, scene.width, scene.height), 0.15, Ink::BOARD));
        let preview = context.preview(self).or(context.hint).map(|stone| self.after(stone));

        for row in 0..3 {
            let mut targets = Vec::new();
            for stone in (0..LONGEST_ROW).map(|place| Stone { row, place }) {
                let target = self.target(stone, context.ui.can_move);
                let disc = |ink| Shape::circle(target.area.center(), 0.36, ink);
                scene.add(match preview {
                    _ if !self.has(stone) => disc(Ink::CELL),
                    Some(next) if !next.has(stone) => {
                        disc(INKS[self.to_move().index()]).outlined(0.08)
                    }
                    _ => disc(Ink::COORDINATE),
                });
                targets.push(target);
            }
            scene.rows.push(targets);
        }
        scene
    }

    fn narrate(&self, stone: Stone) -> Narration {
        let side = Self::INFO.side_name(self.to_move());
        let stones = self.rows[usize::from(stone.row)] - stone.place;
        let text = message!("nim-played", side, stones, row = stone.row + 1);
        Narration::new(text, Sound::Capture)
    }
}

impl Nim {
    fn target(&self, stone: Stone, can_move: bool) -> Target {
        let has_stone = self.has(stone);
        Target {
            name: self.write_move(stone),
            label: message!("nim-cell", row = stone.row + 1, place = stone.place + 1, has_stone),
            area: Area::new(
                MARGIN + f32::from(stone.place),
                MARGIN + f32::from(stone.row),
                1.0,
                1.0,
            ),
            playable: can_move && has_stone,
            draggable: false,
        }
    }
}

impl Dialogue for Nim {
    fn board(&self) -> String {
        let line = |row: usize| format!("{}:{}", row + 1, " o".repeat(self.rows[row].into()));
        [0, 1, 2].map(line).join("\n")
    }
}
