import { Component, type ReactNode } from 'react'
import type { Translate } from '../text.ts'

interface Props {
  t: Translate
  /** Drops the cached data, which may be what broke the view. */
  onRetry: () => void
  children: ReactNode
}

/** Keeps a fault in one of our views from taking down DSH's page. */
export class Boundary extends Component<Props, { isBroken: boolean }> {
  override state = { isBroken: false }

  static getDerivedStateFromError(): { isBroken: boolean } {
    return { isBroken: true }
  }

  readonly #retry = (): void => {
    this.props.onRetry()
    this.setState({ isBroken: false })
  }

  override render(): ReactNode {
    if (!this.state.isBroken) return this.props.children
    return (
      <button type="button" className="sb-link" onClick={this.#retry}>
        {this.props.t('broken')}
      </button>
    )
  }
}
