import { Component, type ReactNode } from 'react'
import type { Translate } from '../text.ts'

/** Keeps a fault in one of our views from taking down DSH's page. */
export class Boundary extends Component<{ t: Translate; children: ReactNode }, { isBroken: boolean }> {
  override state = { isBroken: false }

  static getDerivedStateFromError(): { isBroken: boolean } {
    return { isBroken: true }
  }

  override render(): ReactNode {
    if (!this.state.isBroken) return this.props.children
    return (
      <button type="button" className="sb-link" onClick={() => this.setState({ isBroken: false })}>
        {this.props.t('broken')}
      </button>
    )
  }
}
