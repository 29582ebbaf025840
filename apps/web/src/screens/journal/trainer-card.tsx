import type { Prompt } from '@tallgrass/engine'
import type { TrainerView } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { Portrait } from '../../ui/pictures.tsx'

interface CardProps {
  trainer: TrainerView
  card: NonNullable<Prompt['card']>
}

export function TrainerCard({ trainer, card }: CardProps): JSX.Element {
  const figures = {
    Money: `$${trainer.money.toLocaleString('en')}`,
    Steps: card.steps.toLocaleString('en'),
    Seen: card.seen,
    Caught: card.caught,
  }
  return (
    <section class="panel trainer-card" aria-label="Trainer's card">
      <h2>
        <bdi>{trainer.name}</bdi>
      </h2>
      <span class="photo">
        <Portrait sprite={trainer.sprite} standing={false} />
      </span>
      <dl>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
