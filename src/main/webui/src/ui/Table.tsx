import type { ReactNode } from 'react';
import { t } from '../i18n';

export interface TableProps<T> {
  label: string;
  rows: T[];
  /** Each column's heading, and what it shows of a row. */
  columns: [string, (row: T) => ReactNode][];
  actions?: (row: T) => ReactNode;
}

/** On a phone the style sheet stacks each row, and labels its cells from `data-label`. */
export function Table<T>({ label, rows, columns, actions }: TableProps<T>) {
  return (
    <table className="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
          {actions && (
            <th>
              <span className="unseen">{t('Actions')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(([heading, cell]) => (
              <td key={heading} data-label={heading}>
                <div>{cell(row)}</div>
              </td>
            ))}
            {actions && <td className="row-actions">{actions(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
