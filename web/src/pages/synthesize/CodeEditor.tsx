import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { verilog } from "@codemirror/legacy-modes/mode/verilog";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useEffectEvent, useRef } from "react";

const EXTENSIONS = [
  lineNumbers(),
  history(),
  highlightActiveLine(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  StreamLanguage.define(verilog),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--muted)" },
      { tag: tags.keyword, fontWeight: "600" },
      { tag: tags.number, color: "var(--focus)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%", fontSize: "var(--text-xs)" },
    "&.cm-focused": { outline: "2px solid var(--focus)", outlineOffset: "-1px" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { background: "var(--sunken)", color: "var(--muted)", border: "none" },
    ".cm-activeLine": { background: "none" },
    "&.cm-focused .cm-activeLine": { background: "var(--tint-yellow)" },
  }),
];

interface Props {
  label: string;
  text: string;
  /** Each new one brings the cursor to its line. */
  fault: { line: number } | undefined;
  onChange: (text: string) => void;
}

export function CodeEditor({ label, text, fault, onChange }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const changed = useEffectEvent(onChange);
  const opening = useEffectEvent(() => text);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: opening(),
      extensions: [
        EXTENSIONS,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== text) view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    if (!fault || !editor) return;
    const { from, to } = editor.state.doc.line(Math.max(1, Math.min(fault.line, editor.state.doc.lines)));
    editor.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    // The editor may be on a tab that is only now being shown.
    const frame = requestAnimationFrame(() => editor.focus());
    return () => cancelAnimationFrame(frame);
  }, [fault]);

  return <div ref={parent} />;
}
