import { msg } from '@lingui/core/macro';
import type { Chapter } from '../../core/level';

export const tubeChapters: readonly Chapter[] = [
  {
    title: msg`Colour sort`,
    idea: msg`A colour pours only onto itself, or into an empty tube.`,
    ending: msg`Every colour has a tube of its own. A bigger rack is waiting.`,
    scenery: 'studio',
    levels: [
      {
        name: msg`Like on like`,
        flavour: msg`Three colours, and one tube to spare.`,
        discovery: msg`All of the top colour pours at once, and that is one move.`,
        notation: 'tubes=RRYY,BBRR,YYBB,0',
      },
      {
        name: msg`Look underneath`,
        flavour: msg`What you uncover matters more than what you pour.`,
        discovery: msg`Red is on top twice, yet only blue can go first: it uncovers a place for the red.`,
        notation: 'tubes=BYYR,YYBR,RRBB,0',
      },
      {
        name: msg`A tube of its own`,
        flavour: msg`Two empty tubes. Which colour deserves one?`,
        discovery: msg`Yellow is at the bottom of no tube, so it needs an empty one anyway. Give it one first.`,
        notation: 'tubes=GYRR,BRYY,BGBG,RYBG,0,0',
      },
      {
        name: msg`Here and there`,
        flavour: msg`It does not all have to fit.`,
        discovery: msg`There is no way through without splitting a colour: some here, and the rest there.`,
        notation: 'tubes=GGYR,BBRB,GRYY,RGYB,0',
      },
      {
        name: msg`Standing room only`,
        flavour: msg`There is room here, but not in one place.`,
        discovery: msg`With no empty tube, make one. Only the blue in E can start that.`,
        notation: 'tubes=RGB,YRYB,YGR,GYBG,RB',
      },
      {
        name: msg`Only borrowed`,
        flavour: msg`You will want that empty tube back.`,
        discovery: msg`A tube of one colour has to be poured back onto a mixed one, to free it for the next.`,
        notation: 'tubes=RGBB,GRBG,BGVY,VYVR,YVRY,0',
      },
    ],
  },
  {
    title: msg`The full rack`,
    idea: msg`An empty tube is easy to spend, and hard to win back.`,
    ending: msg`Twelve colours, twelve corks, and not a drop spilt.`,
    scenery: 'apothecary',
    levels: [
      {
        name: msg`Ring a ring`,
        flavour: msg`Each colour is waiting for another.`,
        discovery: msg`The nine colours wait in three rings. Each ring takes one extra move to open: 9 + 3.`,
        notation: 'tubes=RY,GV,CL,OP,BR,LC,VO,YB,PG,0',
      },
      {
        name: msg`Seeing double`,
        flavour: msg`Twice the red, and twice the blue.`,
        discovery: msg`Red starts at the bottom of three tubes, but can fill only two. One of them has to go.`,
        notation: 'tubes=RBRB,RYBR,RYBB,YRYB,BRBR,0 sizes=4',
      },
      {
        name: msg`Made to measure`,
        flavour: msg`Count before you pour.`,
        discovery: msg`The counts choose the tubes: two greens fit only A, three blues only B, and so five reds only D.`,
        notation: 'tubes=BY,YRB,GYBR,RYRGR,0 sizes=2,3,4,5,4',
      },
      {
        name: msg`Seven doors`,
        flavour: msg`Think before the first pour. Then think again.`,
        discovery: msg`Six of the seven first pours lose. Only blue gives the spare tube back in time.`,
        notation: 'tubes=GVRG,RYVY,VOBB,PYPO,GGRV,PRYO,BOBP,0',
      },
      {
        name: msg`One at a time`,
        flavour: msg`Balls do not run together.`,
        discovery: msg`As water this takes 15 moves. With balls, joining two saves nothing, and it takes 23.`,
        notation: 'tubes=YBVV,GYGR,VBRB,GVRY,BGYR,0 rule=balls',
      },
      {
        name: msg`The thimble`,
        flavour: msg`Room for just one more.`,
        discovery: msg`Without the smallest tube this cannot be done. One unit of room is enough.`,
        notation: 'tubes=YRBR,VYVG,RBYB,YBGR,GVGV,0,0 sizes=4,4,4,4,4,4,1',
      },
      {
        name: msg`Tall order`,
        flavour: msg`Six deep, and not a drop to waste.`,
        discovery: msg`At par, every pour joins two layers, or gives a colour its first tube.`,
        notation: 'tubes=VRGVBR,BYYYBV,VRGYGB,VBVYGR,RRBYGG,0,0',
      },
      {
        name: msg`The favourite`,
        flavour: msg`So much blue, and so easy to reach.`,
        discovery: msg`Blue is on top three times, but starting with it costs a move. Par starts with red or green.`,
        notation: 'tubes=YCYB,OVGB,VPCY,VGCR,VGRB,BCRR,YOPG,OPPO,0,0',
      },
      {
        name: msg`Thin ice`,
        flavour: msg`Two empty tubes feel safe.`,
        discovery: msg`Even with two tubes to spare, seven of the ten tubes are a dead end to start from.`,
        notation: 'tubes=VMRP,LCOO,LCVR,GYVG,GLMY,PCBY,MMBB,BROP,PYLV,GORC,0,0',
      },
      {
        name: msg`The whole paintbox`,
        flavour: msg`Twelve colours. Bring everything you know.`,
        discovery: msg`Counting the layers promises 38 moves. Three more go on making room.`,
        notation: 'tubes=RYBY,CYOC,GBWL,PGNY,CCLG,WVRW,GVNL,WVLM,ONNB,MVOM,RBPM,ORPP,0,0',
      },
    ],
  },
];
