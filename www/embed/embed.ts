// The script of embed.html.

import { showBoard } from "./page";

showBoard(new URLSearchParams(location.search));
