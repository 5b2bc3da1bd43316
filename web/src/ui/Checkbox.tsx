import type { ReactNode } from "react";
import styles from "./controls.module.css";

interface Props {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Shown at the right, such as a count. */
  note?: ReactNode;
  disabled?: boolean;
}

export function Checkbox({ label, checked, onChange, note, disabled }: Props) {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{label}</span>
      {note !== undefined && <span className={styles.label}>{note}</span>}
    </label>
  );
}
