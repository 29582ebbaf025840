import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { outlineCell } from './cell-outline.ts'
import { describeCell, type EntityFacts } from './describe-cell.ts'
import type { TabProps } from './inspector-panel.tsx'
import { usePointedCell } from './use-pointed-cell.ts'
import { useWorld } from './use-world.ts'

function EntityCard({ title, note, components }: EntityFacts): JSX.Element {
  return (
    <details open>
      <summary>
        <b>{title}</b> <small>{note}</small>
      </summary>
      <dl>
        {components.map(({ name, fields }) => (
          <div key={name}>
            <dt>{name.replace(':', ':\u200b')}</dt>
            <dd>
              {fields.map(([field, value]) => (
                <span key={field}>
                  <i>{field}</i> {value}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  )
}

export function CellTab({ session }: TabProps): JSX.Element {
  const { area, trainer } = session.presenter.view.value
  const { cell: { x, y } = trainer, isPinned } = usePointedCell()
  const entities = useWorld(session, (world) => describeCell(world, { x, y }))
  useEffect(() => area && outlineCell({ x, y }), [area, x, y])
  if (!area) return <p class="advice">The game is not on a map yet.</p>
  return (
    <>
      <h3>
        {area.id} {x},{y}
      </h3>
      <p class="advice">
        {isPinned
          ? 'Pinned. Click it again to let go.'
          : 'Point at a cell. Click or tap to pin it.'}
      </p>
      {entities.length === 0 && <p>This is outside the map.</p>}
      {entities.map((facts) => (
        <EntityCard key={facts.note} {...facts} />
      ))}
    </>
  )
}
