// A figure's link into a full page follows its state, and the link that ends a lesson follows that.
import { createContext, use, useEffect, useState, type Dispatch, type ReactNode, type SetStateAction } from "react";
import prose from "../prose.module.css";
import styles from "./parts.module.css";

type Links = Record<string, string>;

const Read = createContext<Links>({});
const Write = createContext<Dispatch<SetStateAction<Links>> | undefined>(undefined);
export const FigureId = createContext("");

export function FigureLinks({ children }: { children: ReactNode }) {
  const [links, setLinks] = useState<Links>({});
  return (
    <Write value={setLinks}>
      <Read value={links}>{children}</Read>
    </Write>
  );
}

/** Opens what the figure shows now in a full page. */
export function OpenLink({ href, page }: { href: string; page: string }) {
  const [id, setLinks] = [use(FigureId), use(Write)];
  useEffect(() => setLinks?.((links) => ({ ...links, [id]: href })), [setLinks, id, href]);
  return (
    <a href={href} className={styles.open}>
      Open in {page} →
    </a>
  );
}

/** The way out of a lesson: to wherever the figure with the id `from` leads, or else to `href`. */
export function Onward({ from = "", href, children }: { from?: string; href?: string; children: ReactNode }) {
  return (
    <a href={use(Read)[from] ?? href} className={prose.onward}>
      <small>Go further</small>
      {children}
    </a>
  );
}
