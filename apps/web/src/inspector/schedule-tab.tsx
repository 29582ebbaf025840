import { setupOf } from '@tallgrass/engine'
import type { JSX } from 'preact'
import type { TabProps } from './inspector-panel.tsx'
import { useWorld } from './use-world.ts'

export function ScheduleTab({ session }: TabProps): JSX.Element {
  const { schedule } = useWorld(session, setupOf)
  const phases = [...schedule].filter(([, systems]) => systems.length > 0)
  return (
    <>
      <p class="advice">Each command runs these systems, from the top.</p>
      {phases.map(([phase, systems]) => (
        <details key={phase} open>
          <summary>
            <b>{phase}</b>
          </summary>
          <ol>
            {systems.map(({ plugin, system: { name, hears } }) => (
              <li key={name}>
                <span>
                  {name} {hears && <i>hears {hears.join(', ')}</i>}
                </span>
                <small>{plugin}</small>
              </li>
            ))}
          </ol>
        </details>
      ))}
    </>
  )
}
