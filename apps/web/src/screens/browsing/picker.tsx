import type { JSX } from 'preact'
import { Pick, Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import './picker.css'

/** A page, a type or an order, as a board of buttons. */
export function View({ prompt, session }: ScreenProps): JSX.Element {
  const options = prompt.choices.filter(({ id }) => id !== prompt.back)
  const current = options.find(({ isOn }) => isOn)
  const kind = options[0]?.means?.type
  return (
    <Screen
      {...{ prompt, session }}
      name="picker"
      place={prompt.text}
      title={prompt.text}
      placed={options}
      idle={current && `Now: ${current.label}.`}
    >
      <div class={`board board-${kind}`}>
        {options.map((choice) => (
          <Pick
            key={choice.id}
            {...{ session, choice }}
            class={choice.element && `typed type-${choice.element.toLowerCase()}`}
            data-first={choice.isOn}
          >
            <span>{choice.label}</span>
            {choice.hint && (
              <small>
                <bdi>{choice.hint}</bdi>
              </small>
            )}
          </Pick>
        ))}
      </div>
    </Screen>
  )
}
