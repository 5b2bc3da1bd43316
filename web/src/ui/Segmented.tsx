import clsx from "clsx";
import { useId } from "react";
import { buttonClass } from "./Button.tsx";
import styles from "./controls.module.css";
import type { Choice } from "./Select.tsx";

interface Props<T> extends Choice<T> {
  label: string;
  showLabel?: boolean;
  small?: boolean;
  className?: string;
}

/** A few choices, all in view: radio buttons drawn as a row of buttons. */
export function Segmented<T extends string | number>(props: Props<T>) {
  const { label, showLabel, small, className, value, options, onChange, disabled } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={clsx(styles.field, className)}>
      {showLabel && <span className={styles.label}>{label}</span>}
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={buttonClass({ small, variant: small ? "quiet" : undefined })}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={disabled || option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}
