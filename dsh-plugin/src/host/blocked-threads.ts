// A thread that waits for a hung file system cannot be stopped, and Node waits for every thread before it exits.
import type { Worker } from 'node:worker_threads'

/** A thread that is told to stop and still runs after this long is blocked. */
const GRACE_MS = 2000

/** The threads that may be inside a call to the file system. */
const busy = new Set<Worker>()

/** Ends the process as `exit` was about to, but with no wait for its threads. */
function exitWithoutWaiting(code: number): void {
  const listeners = process.listeners('exit')
  for (const later of listeners.slice(listeners.indexOf(exitWithoutWaiting) + 1)) later.call(process, code)
  // Becoming another program ends all threads and keeps the exit code. Windows has no such call.
  if (process.platform !== 'win32') process.execve?.('/bin/sh', ['sh', '-c', `exit ${code & 0xff}`], {})
  process.kill(process.pid, 'SIGKILL')
}

/** Until `markIdle`, the process does not wait for this thread when it exits. */
export function markBusy(worker: Worker): void {
  if (busy.size === 0) process.on('exit', exitWithoutWaiting)
  busy.add(worker)
}

export function markIdle(worker: Worker): void {
  if (busy.delete(worker) && busy.size === 0) process.off('exit', exitWithoutWaiting)
}

/** Stops a thread, and gives whether it ended in time. If it did not, `onLateEnd` is called once it has. */
export function stopThread(worker: Worker, onLateEnd: () => void): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>()
  const timer = setTimeout(() => {
    // `terminate` has made the thread keep the event loop alive.
    worker.unref()
    void ended.then(onLateEnd)
    resolve(false)
  }, GRACE_MS)
  const ended = worker.terminate().then(() => {
    clearTimeout(timer)
    markIdle(worker)
    resolve(true)
  })
  return promise
}
