// The shapes of the studio's data. This file has no code.

/**
 * @typedef {Record<string, string>} Settings Keys of the front matter, as `--set` takes them.
 * @typedef {Record<string, string>} Assets The files beside a source, in Base64.
 *
 * @typedef {object} Move One kind of move in the form.
 * @property {string} action
 * @property {string} amount
 * @property {string} list
 * @property {number} low
 * @property {number} high
 * @property {number} part
 * @property {string} who
 *
 * @typedef {object} Description A game as the form holds it.
 * @property {string} setup
 * @property {number} heaps
 * @property {number} goal
 * @property {string} overshoot
 * @property {Move[]} moves
 * @property {string} winner
 *
 * @typedef {object} View What is shown of a source.
 * @property {string} name
 * @property {string} copies
 * @property {string} level
 * @property {string} seed
 * @property {string} kind
 * @property {string} from
 * @property {string} to
 * @property {boolean} isBlank
 *
 * @typedef {object} Work What a link holds.
 * @property {string} source
 * @property {string} name
 * @property {boolean} isOwn Whether the source has words of its author's, which the form must keep.
 * @property {Description | null} form
 * @property {View} view
 *
 * @typedef {object} Keeping
 * @property {string} id
 * @property {number} revision
 * @property {string} title
 * @property {number} time
 * @property {boolean} isChanged Whether it is more than a page of the gallery.
 * @property {string | null} version That of its file in the folder, as last seen.
 *
 * @typedef {Work & Keeping} Draft
 *
 * @typedef {object} Fault
 * @property {string} message
 * @property {string | null} [remedy]
 * @property {string[] | null} [excerpt] Before the fault, the fault, and after it.
 * @property {{line: number, column: number, length: number} | null} [place]
 *
 * @typedef {{message: string, line: number | null}} Warning
 * @typedef {{error?: Fault} & Record<string, any>} Answer See src/studio.
 * @typedef {{folder?: string, has_pandoc?: boolean}} Host Has a folder if `nimpress studio` serves the page.
 */

export {};
