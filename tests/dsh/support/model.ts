// The only mock: a server of the messages API that records what it is sent.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? textOf(part)).join('\n')

/** One request, as the model sees it. */
export class Seen {
  constructor(body, response) {
    this.messages = body.messages.map((message) => ({ role: message.role, text: textOf(message) }))
    this.tools = (body.tools ?? []).map((tool) => tool.name)
    this.body = body
    this.response = response
  }

  /** What has come since the model last spoke. */
  get news() {
    return this.messages
      .slice(this.messages.findLastIndex(({ role }) => role === 'assistant') + 1)
      .map(({ text }) => text)
      .join('\n')
  }

  get catalogs() {
    return this.messages
      .filter(({ role }) => role === 'user')
      .flatMap(({ text }) => [...text.matchAll(/<available_skills>\n(.*?)<\/available_skills>/gs)])
      .map((block) => block[1])
  }

  /** The names in the latest catalog. Undefined if there has been none. */
  get skills() {
    return this.catalogs.at(-1)?.match(/(?<=^- `)[^`]+/gm) ?? (this.catalogs.length > 0 ? [] : undefined)
  }

  /** The skills that came with the latest message, outside any catalog. */
  get suggested() {
    return this.news.replace(/<available_skills>.*?<\/available_skills>/gs, '').match(/(?<=^- `)[^`]+/gm) ?? []
  }

  /** Streams an answer of one block. */
  #send(content_block, delta, stop_reason) {
    const usage = { input_tokens: 1, output_tokens: 1 }
    const message = { id: crypto.randomUUID(), type: 'message', role: 'assistant', model: this.body.model, usage }
    const events = {
      message_start: { message: { ...message, content: [] } },
      content_block_start: { index: 0, content_block },
      content_block_delta: { index: 0, delta },
      content_block_stop: { index: 0 },
      message_delta: { delta: { stop_reason }, usage },
      message_stop: {},
    }
    this.response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const [type, fields] of Object.entries(events))
      this.response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
    this.response.end()
  }

  finish() {
    this.#send({ type: 'text', text: '' }, { type: 'text_delta', text: 'Done.' }, 'end_turn')
  }

  call(name, args) {
    const block = { type: 'tool_use', id: `call_${crypto.randomUUID()}`, name, input: {} }
    this.#send(block, { type: 'input_json_delta', partial_json: JSON.stringify(args) }, 'tool_use')
  }
}

export class Model {
  #arrived = []
  #waiting = []
  /** If set, answers every request, and `next` gets none. */
  script

  static async start() {
    const model = new Model()
    model.server = createServer((request, response) => {
      json(request).then(
        (body) => model.#take(new Seen(body, response)),
        () => response.destroy(),
      )
    })
    await once(model.server.listen(0, '127.0.0.1'), 'listening')
    model.url = `http://127.0.0.1:${model.server.address().port}`
    return model
  }

  #take(seen) {
    const receiver = this.script ?? this.#waiting.shift()
    if (receiver) receiver(seen)
    else this.#arrived.push(seen)
  }

  /** The next request. Its turn waits until it is answered. */
  async next() {
    if (this.#arrived.length > 0) return this.#arrived.shift()
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('the model was sent no request')), 60_000).unref()
      this.#waiting.push((seen) => {
        clearTimeout(timer)
        resolve(seen)
      })
    })
  }

  close() {
    this.server.close()
    this.server.closeAllConnections()
  }
}
