import type { ReactNode } from "react";
import styles from "./methods.module.css";

/** Holds a table that may be wider than a phone, and lets the keyboard scroll it. */
export function Scrollable({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.scroll} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
