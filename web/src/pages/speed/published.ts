import nistTable from "../../../../data/software/nist-microcontrollers.csv?raw";
import { readBoardResults, readCpuResults } from "../../../../data/software/results.ts";
import royTable from "../../../../data/software/roy2022.csv?raw";

export const cpuResults = readCpuResults(royTable);
export const boardResults = readBoardResults(nistTable);
