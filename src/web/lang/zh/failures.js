import { brief, grouped } from "../../lib/notation.js";

/** @import { Failure } from "../../lib/failure.js" */

/** @param {Failure} failure */
const it = ({ found }) => (found ? `“${brief(found)}”` : "这一项");

/** @param {Failure} failure */
const perhaps = ({ suggestion }) => (suggestion ? `是不是想写“${brief(suggestion)}”？` : "");

/** @param {Failure} failure */
const most = ({ limit = 0 }) => grouped(limit);

/** @param {Failure} failure */
const limited = (failure) => (failure.limit ? `上限为 ${most(failure)}。` : "");

const SMALLER = "请换小一些的试试。";

/** @type {typeof import("../en/failures.js").failures} */
export const failures = {
  retry: "重试",
  other: "出错了。",
  serverWords: "",
  troubles: {
    offline: "无法连接服务器。进度已保留，服务器恢复后会自动继续。",
    busy: "服务器正忙。进度已保留，稍后会自动继续。",
    slow: "正在等待服务器……",
  },
  place: ({ line, column }) => (line ? `第 ${line} 行${column ? `第 ${column} 个字符` : ""}：` : ""),
  codes: {
    bad_link: () => "链接已损坏或不完整，已改为打开首页。",
    newer_link: () => "这个链接需要更新版本的 grundyd，已改为打开首页。",
    unknown_subject: (failure) =>
      `链接指向的${it(failure)}不存在。可能是拼写有误，或需要更新版本的 grundyd。`,
    stray_fields: (failure) =>
      `链接中的${it(failure)}在这里没有意义，已略去。${failure.suggestion && `可用的参数有：${failure.suggestion}。`}`,
    bad_moves: ({ limit }) => `链接中的第 ${Number(limit) + 1} 步走不了，对局停在这一步之前。`,
    bad_json: () => "其中有无法发送的字符，请重新输入。",
    bad_request: () => "请求被拒绝了。如果服务器前面有代理，请检查它的设置。",
    not_found: () => "这台服务器没有这项功能，请刷新页面。",
    method_not_allowed: () => "这台服务器没有这项功能，请刷新页面。",
    body_too_large: () => "输入的内容太长，无法发送。",
    bad_field: (failure) => `${it(failure)}不能用在这里。${perhaps(failure)}`,
    bad_rule: (failure) => `这条规则无法使用。${perhaps(failure)}`,
    illegal_move: () => "这一步不能走，请对照规则和当前局面再看看。",
    too_large: (failure) => `规模超出了服务器的能力。${SMALLER}${limited(failure)}`,
    time_limit: ({ resumable }) => `服务器计算超时。${resumable ? "再试一次会接着往下算。" : SMALLER}`,
    internal: () => "服务器内部出错，与你的输入无关。",
  },
  statements: {
    syntax: (failure) => `从标出的位置起无法读懂。${perhaps(failure)}`,
    unknown_name: (failure) => `标出的名字没有定义：它应来自前面的 for 或 let。${perhaps(failure)}`,
    coordinates: () => "lose 和 grundy 的参数应恰好是一个棋块的各个数。",
    negative: () => "标出的部分可能得到负数，而它需要 0 或正数。",
    fraction: () => "只能使用整数。",
    overflow: () => "这里有数超过了 2^63 − 1。",
    division_by_zero: () => "标出的部分可能除以 0。请先排除这种情形，如“b == 0 || a % b == 0”。",
    outside_list: () => "标出的部分越出了列表。列表 a 的第一项是 a[0]。",
  },
  reasons: {
    left_empty: () => "请填写这一项。",
    one_number: (failure) => `这里只能填一个数，不能是${it(failure)}。`,
    grouped: (failure) =>
      `${it(failure)}带有分隔符。请只写数字，如 ${brief(failure.found.replace(/\D/g, ""))}。`,
    thousands: (failure) => `${it(failure)}既像一个数，又像几个数。数的内部请不要加分隔符，也不要以 0 开头。`,
    dots: () => "不能用省略号代替数，请把每个数都写出来。",
    too_long: (failure) => `${it(failure)}超过了 10000 位。`,
    not_json: () => "这不是合法的 JSON，请检查括号、逗号和双引号。",
    not_an_edge: (failure) => `${it(failure)}不是一条有向边。请写成 a -> b，或在一行里写两个节点名。`,
    not_undirected: (failure) => `${it(failure)}不是一条边。请写成 a - b，或在一行里写两个节点名。`,
    names_touch: (failure) =>
      `${it(failure)}里有两个名字之间只隔着空格。边与边之间请用逗号隔开；名字里有空格时，请给它加上双引号。`,
    punctuated: (failure) =>
      `${it(failure)}带有标点。边与边之间请用逗号隔开；名字里有标点时，请给它加上双引号。`,
    sum_or_pieces: (failure) =>
      `${it(failure)}既像一个数，又像几个数。如果是几个，请在 + 两边加空格；如果是一个，请给它加上括号。`,
    size_or_product: (failure) =>
      `${it(failure)}既像大小，又像一个数。如果是大小，请在行数和列数之间写 x；如果是一个数，请给它加上方括号。`,
    loose_items: (failure) => `${it(failure)}含义不明。请给每个列表加上圆括号，给每个字符串加上双引号。`,
    piece_width: ({ suggestion }) => `请为 ${suggestion} 各写一个数。`,
    no_rules: () => "这种形式的游戏无法改写成规则。",
    too_far: (failure) => `这张表最多算到 ${most(failure)}。`,
    backwards: (failure) => `这张表到 ${most(failure)} 为止，起点不能比它大。`,

    not_a_number: (failure) => `${it(failure)}不是数。可以写成 12、1e18 或 10^100-2。`,
    negative: (failure) => `${it(failure)}是负数，请填 0 或正整数。`,
    fraction: (failure) => `${it(failure)}不是整数。`,
    separator: (failure) => `${it(failure)}带有分隔符，请只写数字。`,
    leading_zero: () => "数的开头不要写 0。",
    full_width_character: () => "请用半角字符，不要用全角。",
    out_of_range: (failure) =>
      failure.isAboveLimit
        ? `${it(failure)}不在允许的范围内，最大为 ${most(failure)}。`
        : `${it(failure)}太小了。`,
    missing_field: () => "缺少必填的一项。",
    unknown_field: (failure) => `“${brief(failure.path.at(-1) ?? "")}”在这里没有意义。${perhaps(failure)}`,
    repeated_field: () => "同一个名字出现了两次，请只写一次。",
    misplaced_field: () => "反常规则只能用于整个和，不能只用于其中一个游戏。",
    conflicting_fields: () => "这些设置不能同时使用，请只保留一种。",
    wrong_type: (failure) => `${it(failure)}的格式不对。`,
    wrong_length: (failure) => `${it(failure)}的个数不对。`,
    unknown_keyword: (failure) => `无法识别${it(failure)}这个名称。${perhaps(failure)}`,
    query_string: () => "请求的网址里带有本应填在表单里的设置。",

    unknown_game: (failure) => `没有${it(failure)}这个游戏。${perhaps(failure)}`,
    wrong_game: () => "这属于另一个游戏。",
    nested_sum: () => "游戏的和里不能再放一个和，请把其中的游戏逐个添加。",
    no_table: () => "只有每个棋块是一个数或两个数的游戏才能列表。",
    no_period: () => "只能为正常规则下的单堆寻找周期。",
    no_pattern: () => "只能为正常规则下的单堆寻找规律。",
    no_count: () => "只能为正常规则下的取石子类游戏计数。",
    no_proof: () => "只有每个棋块是几个数的游戏才能判定命题。",
    no_query: () => "只有每个棋块是几个数的游戏才能对局面求和。",
    no_values: () => "反常规则下没有 SG 值，请改为询问胜负。",
    no_genus: () => "可能永不结束的游戏没有属。",
    no_quotient: () => "只能为每步都只留下更小的堆的单堆游戏求反常商。",

    unknown_node: (failure) => `图中没有${it(failure)}这个节点。${perhaps(failure)}`,
    letter_case: (failure) =>
      `${it(failure)}和“${brief(failure.suggestion)}”只有大小写不同。请统一写法，或把两者都列在“其他节点”里。`,
    letter_width: (failure) =>
      `${it(failure)}和“${brief(failure.suggestion)}”有全角和半角之分。请统一写法，或给其中一个改名。`,
    empty_name: () => "节点的名字不能为空。",
    floating_edge: (failure) =>
      `${it(failure)}这条边没有连到地面。请把它接到其他边上，或把它的一端放在地面上。`,
    ragged_board: (failure) => `${it(failure)}这一行与第一行不一样长。较短的行请用 # 补齐。`,
    bad_character: ({ path }) =>
      path.includes("board")
        ? "空格写 .，已盖住的格子写 #，中间不要加别的字符。"
        : "每枚硬币请写 H（正面）或 T（反面）。",
    longer_row: (failure) => `长为${it(failure)}的这一行比前一行长。请从最长的一行写起。`,
    repeated_item: (failure) => `${it(failure)}出现了两次。每个位置只能有一枚硬币。`,
    string_character: (failure) =>
      `${it(failure)}含有不可见字符、与规则里的字符形似而不同的字符，或者数字之间有分隔符。`,
    coordinates: (failure) =>
      `${failure.line ? "" : `${it(failure)}与规则不符。`}每个棋块所含的数必须一样多。${limited(failure)}`,

    first_digit: () => "编码的小数点前只能是 0、4、8 或 C，如 0.77。",
    missing_point: () => "编码的第一位之后应当是小数点，如 0.77。",
    bad_digit: () => "编码的每一位只能是 0 到 9 或 A 到 F。",
    bad_cycle: () => "方括号只能放在编码末尾，括住循环的几位，如 0.300[3]。",
    extended_digit: (failure) =>
      `这是 CGSuite 的扩展记法，这里的编码不支持。${perhaps(failure) || "请改用“自定义规则”来写。"}`,

    syntax: (failure) =>
      `规则从标出的位置起无法读懂。${perhaps(failure) || "规则的写法形如 (n) -> (n-k) for k in 1..3。"}`,
    unknown_name: (failure) =>
      `${failure.line ? "标出的名字没有定义：它应来自棋块、前面的 for 或 let，或者常量。" : `${it(failure)}既不是 0.77 这样的编码，也不是已知的名称。`}${perhaps(failure)}`,
    unknown_function: (failure) => `没有这个函数。${perhaps(failure)}`,
    repeated_name: () => "标出的名字已经用过了，请换一个。",
    chained_comparison: () => "比较不能连写，请写成 a < b && b < c。",
    ambiguous_power: () => "标出的 ^ 有两种读法。乘方请写 pow(a, b)，异或请写 xor(a, b)。",
    overflow: () => "这条规则里有数超过了 2^63 − 1。",
    division_by_zero: () => "这条规则在对局中会除以 0。请在除法之前加上 if n > 0 之类的条件。",
    outside_list: () => "这条规则的下标超出了列表的范围。列表 a 的第一项是 a[0]。",
    "bad_rule.negative": () => "这条规则在对局中把负数用在了不允许负数的地方。",
    "bad_rule.fraction": () => "规则里只能使用整数。",
    recurrence: () => "棋块可能变回原样，游戏也就可能永不结束。每一步都必须有进展。",

    not_a_move: () => "这一步不能走，请对照规则和当前局面再看看。",
    ambiguous: () => "符合的走法不止一种，请写得更具体些。",
    game_over: () => "游戏已经结束，不能再走了。",

    depth: (failure) => `括号最多嵌套 ${most(failure)} 层。`,
    values: (failure) => `总项数超过了上限 ${most(failure)}。`,
    items: (failure) => `列表太长了。${limited(failure)}`,
    digits: (failure) => `一个数最多 ${most(failure)} 位。`,
    request_digits: (failure) => `这些数的总位数超过了上限 ${most(failure)}。`,
    unsupported_character: () => "名字里不能使用古谚文元音 U+11A7。",
    combining_marks: (failure) => `一个字母最多带 ${most(failure)} 个附加符号。`,
    code_length: (failure) => `编码的小数点后最多 ${most(failure)} 位。`,
    board_size: (failure) => `棋盘的行数和列数都不能超过 ${most(failure)}。`,
    rule_length: (failure) => `一条规则最多 ${most(failure)} 个字符。`,
    rule_nesting: (failure) => `括号和运算最多嵌套 ${most(failure)} 层。`,
    loops: (failure) => `一条规则最多用 ${most(failure)} 次 for。`,
    lets: (failure) => `一条规则最多用 ${most(failure)} 次 let。`,
    leaves: (failure) => `一步最多留下 ${most(failure)} 个棋块。`,
    coordinate: () => "棋块里的每个数都必须小于 2^63。",
    play_length: () => "从这里能走到的局面太多了。请换小一些的棋块，并确认规则不会让游戏无限进行。",
    heap: (failure) => `按这条规则，最多只能算到大小为 ${most(failure)} 的堆。`,
    table: () => "这么大的数需要已证明的周期才能计算，而这条规则还没有。请换小一些的，或到“探索”里找找规律。",
    value: () => `这里的 SG 值变得太大了。${SMALLER}`,
    unknown_value: () => `所需的 SG 值超出了能计算的范围。${SMALLER}`,
    search_size: () => `没有现成的公式，而搜索的规模又太大。${SMALLER}`,
    memory: () => `所需的内存超出了服务器的容量。${SMALLER}`,
    move_size: () => "必胜的走法太大，无法找到或写出。",
    heap_count: (failure) => `最多只能为 ${most(failure)} 堆计数。`,
    count_digits: (failure) => `结果会超过 ${most(failure)} 位，请减少堆数。`,
    names: (failure) => `最多只能有 ${most(failure)} 个名字。`,
    turns: () => "这需要逐个尝试每种情况，而情况太多了。请缩小范围。",
    table_size: () => "这个范围太长了，请缩短一些。",
    answer_size: () => `答案太大，无法发送。${SMALLER}`,
  },
};
