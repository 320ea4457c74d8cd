// Links as people have saved them. Add to this list; never change or remove an entry.
export const samples = [
  {
    hash: "#v1/play/nim?heaps=[3,5,7]&misere=true",
    link: { view: "play", subject: "nim", fields: { heaps: [3, 5, 7], misere: true } },
    shows: "Misère: whoever makes the last move loses.",
  },
  {
    hash: "#v1/play/wythoff?heaps=%5B%2218446744073709551617%22,2%5D",
    link: { view: "play", subject: "wythoff", fields: { heaps: ["18446744073709551617", 2] } },
    shows: "(18446744073709551617, 2)",
  },
  {
    hash: "#v1/play/nim?heaps=[9007199254740993]",
    link: { view: "play", subject: "nim", fields: { heaps: ["9007199254740993"] } },
    shows: "9007199254740993",
  },
  {
    hash: "#v1/play/graph?edges=[[%22%E7%94%B2%22,%22a%26b%3Dc%22]]&tokens=[%22%E7%94%B2%22]",
    link: { view: "play", subject: "graph", fields: { edges: [["甲", "a&b=c"]], tokens: ["甲"] } },
    shows: "a&b=c",
  },
  {
    hash: "#v1/play/sum?parts=[%7B%22game%22:%22split%22,%22heaps%22:[4]%7D]",
    link: { view: "play", subject: "sum", fields: { parts: [{ game: "split", heaps: [4] }] } },
    shows: "Game 1 · Split",
  },
  {
    hash: "#v1/explore/octal?code=%220.07%22&to=500",
    link: { view: "explore", subject: "octal", fields: { code: "0.07", to: 500 } },
    shows: "Period 34, proved.",
  },
  {
    hash: "#v1/learn/subtraction-split",
    link: { view: "learn", subject: "subtraction-split", fields: {} },
    shows: "Subtraction and split games",
  },
  {
    hash: "#v1/play/nim?heaps=[2]&players=%22pp%22&moves=[[%22sp%22,%7B%22heap%22:0,%22take%22:2%7D]]",
    link: {
      view: "play",
      subject: "nim",
      fields: { heaps: [2] },
      players: "pp",
      moves: [{ players: "sp", move: { heap: 0, take: 2 } }],
    },
    shows: "The server wins",
  },
  {
    hash: "#v1/play/nim?heaps=[2]&players=%22pp%22&moves=[[%22sp%22,%7B%22take%22:1%7D,%22unsure%22]]",
    link: {
      view: "play",
      subject: "nim",
      fields: { heaps: [2] },
      players: "pp",
      moves: [{ players: "sp", move: { take: 1 }, unsure: true }],
    },
    shows: "May not be the best",
  },
  {
    hash: "#v1/explore/nim?to=99&row_length=3&page=30&at=31&heap_count=2&ordered=false",
    link: {
      view: "explore",
      subject: "nim",
      fields: { to: 99, row_length: 3, page: 30, at: 31, heap_count: 2, ordered: false },
    },
    shows: "100 of 5,050 positions lose.",
  },
];
