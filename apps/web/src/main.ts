import './styles/index.css'
import { showFailure } from './failure.ts'
import { advanceLoading, endLoading } from './loading.ts'

// The game is a chunk of its own, so that the failure screen works even when that cannot load.
try {
  advanceLoading(0.3)
  const { start } = await import('./start.tsx')
  advanceLoading(0.7)
  await start()
} catch (error) {
  await showFailure(error)
} finally {
  endLoading()
}
