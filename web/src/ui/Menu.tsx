import { Button, Menu as List, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { buttonClass } from "./Button.tsx";
import styles from "./overlays.module.css";

export interface Action {
  label: string;
  /** A second, quieter line. */
  note?: string;
  run: () => unknown;
  disabled?: boolean;
}

export function Menu({ label, actions }: { label: string; actions: readonly Action[] }) {
  return (
    <MenuTrigger>
      <Button className={buttonClass()}>
        {label}
        <svg width="8" height="4" aria-hidden>
          <path d="M0 0h8L4 4z" fill="currentColor" />
        </svg>
      </Button>
      <Popover className={styles.popover} placement="bottom end" offset={4}>
        <List className={styles.menu}>
          {actions.map(({ label, note, run, disabled }) => (
            <MenuItem key={label} className={styles.item} textValue={label} isDisabled={disabled} onAction={run}>
              {label}
              {note && <small>{note}</small>}
            </MenuItem>
          ))}
        </List>
      </Popover>
    </MenuTrigger>
  );
}
