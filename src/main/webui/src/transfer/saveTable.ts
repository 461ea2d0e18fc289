import Papa from 'papaparse';
import { saveFile } from './saveFile';

/** The byte-order mark makes Excel read UTF-8, and a cell that starts like a formula stays text. */
export function saveTable(rows: (string | number)[][], name: string) {
  saveFile(
    new Blob([Papa.BYTE_ORDER_MARK, Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })], { type: 'text/csv' }),
    name,
  );
}
