import { type FlagValue, flagsOf, setFlag, setupOf } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useId, useState } from 'preact/hooks'
import { ActionForm } from './action-form.tsx'
import type { TabProps } from './inspector-panel.tsx'
import { useWorld } from './use-world.ts'

function flagValueOf(text: string): FlagValue {
  if (text === 'true' || text === 'false') return text === 'true'
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text
}

interface FlagProps {
  readonly name: string
  readonly value: FlagValue
  set(name: string, value: FlagValue): void
}

function Flag({ name, value, set }: FlagProps): JSX.Element {
  const id = useId()
  const fromText = (text: string): FlagValue =>
    typeof value === 'string' ? text : flagValueOf(text.trim())
  return (
    <label class="flag" for={id}>
      <span>{name}</span>
      {typeof value === 'boolean' ? (
        <input id={id} type="checkbox" checked={value} onChange={() => set(name, !value)} />
      ) : (
        <input
          id={id}
          key={value}
          defaultValue={`${value}`}
          onChange={({ currentTarget }) => set(name, fromText(currentTarget.value))}
        />
      )}
    </label>
  )
}

export function FlagsTab({ session, change }: TabProps): JSX.Element {
  const [filter, setFilter] = useState('')
  const flags = useWorld(session, (world) => ({
    ...setupOf(world).campaign.flags,
    ...flagsOf(world),
  }))
  const names = Object.keys(flags).filter((name) => name.toLowerCase().includes(filter))
  const set = (name: string, value: FlagValue): void =>
    change(`${name} is ${JSON.stringify(value)}.`, (world) => setFlag(world, name, value))
  const groups = Object.entries({
    'The story’s': names.filter((name) => !name.includes(':')),
    'Kept by the game': names.filter((name) => name.includes(':')),
  }).filter(([, group]) => group.length > 0)
  return (
    <>
      <input
        aria-label="Find a flag"
        placeholder="Find a flag"
        onInput={({ currentTarget }) => setFilter(currentTarget.value.toLowerCase())}
      />
      {groups.length === 0 && <p class="advice">There is no such flag yet.</p>}
      {groups.map(([title, group]) => (
        <details key={title} open>
          <summary>
            <b>{title}</b>
          </summary>
          {group.sort().map((name) => (
            <Flag key={name} name={name} value={flags[name]} set={set} />
          ))}
        </details>
      ))}
      <ActionForm
        verb="Set"
        fields={[{ label: 'Another flag' }, { label: 'Value', initial: 'true', isNarrow: true }]}
        onSubmit={(name, text) => set(name, flagValueOf(text))}
      />
    </>
  )
}
