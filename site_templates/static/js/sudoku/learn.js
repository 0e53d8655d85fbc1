import { runLesson } from "../editor/lesson.js";
import { tourOf } from "./tour.js";

runLesson("sudoku", tourOf);
