import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./feedback.module.css";

interface Props {
  tone?: "good" | "warning" | "error";
  /** A few words in bold that say the tone, so that colour is not the only cue. */
  title?: string;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone, title, className, children }: Props) {
  return (
    <div role={tone === "error" ? "alert" : "status"} className={clsx(styles.notice, tone && styles[tone], className)}>
      {title && <strong>{title} </strong>}
      {children}
    </div>
  );
}

export function LinkProblems({ problems, className }: { problems: readonly string[]; className?: string }) {
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning" title="Part of this link could not be read." className={className}>
      The rest is shown.
      <ul>
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Notice>
  );
}
