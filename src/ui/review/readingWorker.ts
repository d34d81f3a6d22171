import { lastStep } from '../../core/history';
import { puzzleOf } from '../../notation/notation';
import { readTranscript } from '../../reader/read';

addEventListener('message', ({ data }: MessageEvent<{ notation: string; text: string }>) => {
  const transcript = readTranscript(puzzleOf(data.notation), data.text);
  // A verdict needs only the ends, and every step between would hold the page up as it arrived.
  const readings = transcript.readings.map((each) => ({
    ...each,
    history: [each.history[0], lastStep(each.history)],
  }));
  postMessage({ ...transcript, readings }, {});
});
