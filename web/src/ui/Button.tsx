import clsx from "clsx";
import type { ComponentProps } from "react";
import styles from "./controls.module.css";

interface Look {
  variant?: "primary" | "quiet";
  small?: boolean;
  className?: string;
}

export const buttonClass = ({ variant, small, className }: Look = {}) =>
  clsx(styles.button, variant && styles[variant], small && styles.small, className);

export function Button({ variant, small, className, ...rest }: Look & ComponentProps<"button">) {
  return <button type="button" className={buttonClass({ variant, small, className })} {...rest} />;
}

export function LinkButton({ variant, small, className, ...rest }: Look & ComponentProps<"a">) {
  return <a className={buttonClass({ variant, small, className })} {...rest} />;
}
