import { createContext, use, type ReactNode } from "react";
import { createPortal } from "react-dom";

export const PageActionsSlot = createContext<HTMLElement | null>(null);

/** Puts a page's buttons at the right of the site's header. */
export function PageActions({ children }: { children: ReactNode }) {
  const slot = use(PageActionsSlot);
  return slot && createPortal(children, slot);
}
