import { runLesson } from "../shell/lesson.js";
import { tourOf } from "./tour.js";

runLesson("sudoku", tourOf);
