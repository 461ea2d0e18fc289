import { useMe } from '../account/me';
import { fromWallTime, toWallTime } from '../i18n/wallTime';
import { TextField, type Labelled } from './Field';

/** Shows an instant on the clock of the account's zone. Until it is edited, the instant keeps its seconds. */
export function TimeField({
  value,
  onChange,
  ...field
}: Labelled & { value?: string | null; onChange: (instant: string | null) => void }) {
  const { timeZone } = useMe();
  return (
    <TextField
      type="datetime-local"
      max="9999-12-30T00:00"
      hint={timeZone}
      defaultValue={toWallTime(value, timeZone)}
      onChange={(event) => onChange(fromWallTime(event.target.value, timeZone))}
      {...field}
    />
  );
}
