// The shapes of the studio's data. This file has no code.

/**
 * @typedef {Record<string, string>} Entries What is entered into the form, by the ids of its fields.
 * @typedef {Record<string, string>} Assets The files beside a source, in Base64.
 *
 * @typedef {object} View What is shown of a source.
 * @property {string} name
 * @property {string} kind
 * @property {string} from
 * @property {string} to
 * @property {boolean} isBlank
 *
 * @typedef {object} Writing What Undo takes back.
 * @property {string} source
 * @property {boolean} isOwn Whether the source has words of its author's, which the form must keep.
 * @property {Record<string, {is_unwritten?: boolean}>} entries How the form has last shown the source. See src/studio/form.
 * @property {Entries} pending What was entered since.
 *
 * @typedef {object} Keeping
 * @property {string} id
 * @property {string | null} parent The draft of which it is a copy.
 * @property {string} name That of its downloads. Without one, they are named after the title.
 * @property {View} view
 * @property {Record<string, string>} inherited The settings of its column.
 * @property {number} revision
 * @property {string} title
 * @property {number} time
 * @property {boolean} isChanged Whether it is more than a page of the gallery.
 * @property {string | null} file Its file in the folder.
 * @property {string | null} version That of the file, as last seen.
 * @property {boolean} isSaved Whether the file has all changes.
 *
 * @typedef {Writing & Keeping} Draft
 *
 * @typedef {object} Fault
 * @property {string} message
 * @property {string | null} [remedy]
 * @property {string[] | null} [excerpt] Before the fault, the fault, and after it.
 * @property {{line: number, column: number, length: number} | null} [place]
 * @property {string} [field] The id of the field that has it.
 * @property {{label: string, changes: Entries}[]} [offers] Buttons that mend it.
 * @property {boolean} [isPassing] Whether the same question may be answered later.
 *
 * @typedef {object} Field
 * @property {string} id
 * @property {string} line
 * @property {"number" | "text" | "wide" | "code" | "prose" | "select" | "button" | "note"} kind
 * @property {string} label
 * @property {string} value
 * @property {string | null} placeholder
 * @property {[string, string][]} options
 * @property {Entries} changes What a button enters.
 *
 * @typedef {{name: string, legend: string, fields: Field[]}} Group
 * @typedef {{groups?: Group[], flaws?: Fault[], settings?: Record<string, string>, has_own_words?: boolean, error?: Fault}} Form
 *
 * @typedef {{message: string, line: number | null}} Warning
 * @typedef {{error?: Fault} & Record<string, any>} Answer See src/studio.
 * @typedef {{folder?: string, has_pandoc?: boolean}} Host Has a folder if `nimpress studio` serves the page.
 */

export {};
