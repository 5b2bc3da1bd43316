import styles from "./controls.module.css";
import { Field, type Labelled } from "./Field.tsx";

export interface Option<T> {
  value: T;
  label: string;
  /** Options with the same group are listed under it as a heading. */
  group?: string;
  disabled?: boolean;
}

export interface Choice<T> {
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function Select<T extends string | number>({
  value,
  options,
  onChange,
  disabled,
  ...field
}: Labelled & Choice<T>) {
  const listed = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ));
  const choose = (text: string) => {
    const chosen = options.find((option) => String(option.value) === text);
    if (chosen) onChange(chosen.value);
  };
  return (
    <Field {...field}>
      {(control) => (
        <select
          className={styles.select}
          value={value}
          disabled={disabled}
          onChange={(event) => choose(event.target.value)}
          {...control}
        >
          {listed()}
          {[...new Set(options.flatMap((option) => option.group ?? []))].map((group) => (
            <optgroup key={group} label={group}>
              {listed(group)}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
