/**
 * In `original`, `{}` stands for any text, and `{~}` for another message. `chinese` and `english` refer to those gaps
 * as `{1}`, `{2}` and so on. `english` is given where the original sends the reader to a terminal.
 */
export type Message = readonly [original: string, chinese: string, english?: string]
