// The only mock: a chat-completions server that records what it is sent.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')

/** One request, as the model sees it. */
export class Seen {
  constructor(body, response) {
    this.messages = body.messages.map((message) => ({ role: message.role, text: textOf(message) }))
    this.tools = (body.tools ?? []).map((tool) => tool.function.name)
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
    const blocks = this.messages
      .filter(({ role }) => role === 'user')
      .map(({ text }) => /<available_skills>\n(.*)<\/available_skills>/s.exec(text))
    return blocks.filter(Boolean).map((block) => block[1])
  }

  /** The names in the latest catalog. Undefined if there has been none. */
  get skills() {
    return this.catalogs.at(-1)?.match(/(?<=^- `)[^`]+/gm) ?? (this.catalogs.length > 0 ? [] : undefined)
  }

  #send(delta, finish_reason) {
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 }
    const chunk = { id: 'mock', object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }], usage }
    this.response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  }

  finish() {
    this.#send({ role: 'assistant', content: 'Done.' }, 'stop')
  }

  call(name, args) {
    const call = {
      index: 0,
      id: `call_${crypto.randomUUID()}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }
    this.#send({ role: 'assistant', tool_calls: [call] }, 'tool_calls')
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
