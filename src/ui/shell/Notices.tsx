import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { setNotice, TOPICS, useNotices } from '../../store/notices';
import { isWon, useSession } from '../../store/session';
import { applyUpdate, useUpdate } from '../../store/updates';

function UpdateOffer(): ReactNode {
  const waiting = useUpdate((update) => update.waiting);
  const isBetweenGames = useSession(
    (session) => !session.replay && (session.game.attempt.cursor === 0 || isWon(session)),
  );
  if (!waiting || !isBetweenGames) return null;
  return (
    <div className="notice offer">
      <p>A new version is ready.</p>
      <Button look="primary" onClick={applyUpdate}>
        Update
      </Button>
      <Button
        look="quiet"
        icon={X}
        label="Not now"
        onClick={() => useUpdate.setState({ waiting: undefined })}
      />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useNotices();
  return (
    <section className="notices" aria-label="Notices">
      {TOPICS.filter((topic) => notices[topic]).map((topic) => (
        <div key={topic} className="notice">
          <p role="alert">{notices[topic]}</p>
          <Button look="quiet" icon={X} label="Dismiss" onClick={() => setNotice(topic, undefined)} />
        </div>
      ))}
      <UpdateOffer />
    </section>
  );
}
