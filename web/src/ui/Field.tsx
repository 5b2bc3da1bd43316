import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";
import styles from "./controls.module.css";

export interface Labelled {
  label: ReactNode;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  /** Controls at the right of the label. */
  aside?: ReactNode;
  error?: ReactNode;
  className?: string;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** A label above any control, and its error below. */
export function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const { label, hideLabel, aside, error, className, children } = props;
  const id = useId();
  return (
    <div className={clsx(styles.field, className)}>
      <div className={hideLabel ? "visually-hidden" : styles.heading}>
        <label className={styles.label} htmlFor={id}>
          {label}
        </label>
        {aside}
      </div>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": error ? `${id}-error` : undefined })}
      {error && (
        <p id={`${id}-error`} role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}

export type TextFieldProps = Labelled &
  Omit<ComponentProps<"input"> & ComponentProps<"textarea">, "onChange" | "ref"> & {
    onChange: (text: string) => void;
    mono?: boolean;
  };

/** One line of text, or several when `rows` is given. */
export function TextField({ label, hideLabel, aside, error, className, mono, onChange, ...rest }: TextFieldProps) {
  const Control = rest.rows ? "textarea" : "input";
  return (
    <Field {...{ label, hideLabel, aside, error, className }}>
      {(control) => (
        <Control
          className={clsx(styles.input, mono && styles.mono)}
          // A spelling checker may send the text away, and keys are typed here.
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}
