import type { Choice, Prompt } from '@tallgrass/engine'
import type { Browsing } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { Pick } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'

type Tool = 'previous' | 'pages' | 'next' | 'types' | 'orders'

export function toolsOf({ choices }: Prompt): Record<Tool, Choice | undefined> {
  const turn = (by: number): Choice | undefined =>
    choices.find(({ means }) => means?.type === 'page' && means.by === by)
  const open = (menu: string): Choice | undefined =>
    choices.find(({ means }) => means?.type === 'open' && means.menu === menu)
  return {
    previous: turn(-1),
    pages: open('pages'),
    next: turn(1),
    types: open('types'),
    orders: open('orders'),
  }
}

export function Toolbar({
  prompt,
  session,
  browsing,
}: ScreenProps & { browsing: Browsing }): JSX.Element {
  const { page, pages, element, order } = browsing
  const tools = toolsOf(prompt)
  const arrow = (name: Tool): JSX.Element | undefined =>
    tools[name] && (
      <Pick session={session} choice={tools[name]} class={`pointer to-${name}`}>
        {''}
      </Pick>
    )
  const setting = (
    name: Tool,
    caption: string,
    value: string,
    extra = '',
  ): JSX.Element | undefined =>
    tools[name] && (
      <Pick session={session} choice={tools[name]} class={`setting ${extra}`}>
        <small>{caption}</small>
        <span>{value}</span>
      </Pick>
    )
  return (
    <div class="toolbar">
      {arrow('previous')}
      {setting('pages', 'Page', `${page + 1}/${pages}`)}
      {arrow('next')}
      {setting('types', 'Type', element ?? 'Any', element && `typed type-${element.toLowerCase()}`)}
      {setting('orders', 'Sort', order)}
    </div>
  )
}
