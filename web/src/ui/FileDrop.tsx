import clsx from "clsx";
import { useState, type DragEvent, type ReactNode } from "react";
import styles from "./feedback.module.css";

interface Props {
  label: ReactNode;
  hint?: ReactNode;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  className?: string;
}

/** A place to drop files, which also opens the file chooser. */
export function FileDrop({ label, hint, multiple, onFiles, className }: Props) {
  const [over, setOver] = useState(false);
  const [tooMany, setTooMany] = useState(false);
  const take = (files: FileList | null) => {
    const [first, ...rest] = files ?? [];
    const refused = !multiple && rest.length > 0;
    setTooMany(refused);
    if (first && !refused) onFiles([first, ...rest]);
  };
  const drag = (event: DragEvent) => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  };
  return (
    <label className={clsx(styles.drop, className)} data-over={over} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <input
        type="file"
        className="visually-hidden"
        multiple={multiple}
        onChange={({ target }) => {
          take(target.files);
          // So that choosing the same file again counts as a change.
          target.value = "";
        }}
      />
      <span>{label}</span>
      {tooMany ? <strong role="alert">Drop one file at a time.</strong> : hint && <small>{hint}</small>}
    </label>
  );
}
