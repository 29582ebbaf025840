import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useWholeLines } from '../battle/use-whole-lines.ts'
import { offerFocus } from '../input/focus.ts'
import type { Line, Transcript } from '../play/transcript.ts'
import { Portrait } from './pictures.tsx'

/** Words appear by CSS alone, so a screen reader is given each line once and whole. */
function Words({ text }: Pick<Line, 'text'>): JSX.Element {
  return (
    <>
      {text.split(/(?<=\s)/).map((word, index) => (
        <span key={index} class="word" style={{ '--word': index }}>
          {word}
        </span>
      ))}
    </>
  )
}

/** It takes the focus, where a screen reader's Enter finds it. */
function Next({ onClick }: { onClick(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => offerFocus(button.current, { preventScroll: true }), [])
  return <button type="button" class="next" aria-label="Next" ref={button} onClick={onClick} />
}

interface DialogueProps {
  transcript: Transcript
  /** The speaker stands behind the box, instead of having a portrait inside it. */
  standing: boolean
  /** A line that does not fit is taken out whole, for there is a log to find it in. */
  keepsWhole: boolean
  /** Given while a line waits for a press. */
  onNext?(): void
}

export function Dialogue({ transcript, standing, keepsWhole, onNext }: DialogueProps): JSX.Element {
  const lines = transcript.lines.value
  const shown = lines.filter(({ id }) => id >= transcript.firstShown.value)
  const portrait = shown.findLast((line) => line.portrait)?.portrait
  return (
    <div class={`panel dialogue ${shown.length > 0 ? '' : 'silent'}`}>
      {portrait && (
        <div class={standing ? 'host' : 'portrait'}>
          <Portrait sprite={portrait} standing={standing} />
        </div>
      )}
      <div
        class="lines"
        role="log"
        aria-label="Dialogue"
        ref={useWholeLines<HTMLDivElement>(keepsWhole)}
      >
        {lines.map((line, index) => {
          const isShown = shown.includes(line)
          const repeats =
            shown.includes(lines[index - 1]) && lines[index - 1].speaker === line.speaker
          return (
            <p key={line.id} class={isShown ? (line.warning ? 'warning' : '') : 'sr-only'}>
              {line.speaker && <bdi class={repeats ? 'sr-only' : 'speaker'}>{line.speaker}: </bdi>}
              <Words text={line.text} />
            </p>
          )
        })}
      </div>
      {onNext && <Next onClick={onNext} />}
    </div>
  )
}
