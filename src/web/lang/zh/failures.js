/** @import { Failure } from "../../lib/failure.js" */

/** @param {Failure} failure */
const where = ({ column }) => (column ? `（第 ${column} 个字符处）` : "");

/** @param {Failure} failure */
const perhaps = ({ suggestion }) => (suggestion ? `是不是想写“${suggestion}”？` : "");

/** @type {typeof import("../en/failures.js").failures} */
export const failures = {
  prefersDetail: false,
  retry: "重试",
  other: "出错了。",
  codes: {
    offline: () => "无法连接服务器。请确认 grundyd 正在运行，且网络畅通。",
    busy: () => "服务器正忙，请稍后重试。",
    time_limit: ({ resumable }) =>
      `服务器计算超时。${resumable ? "再试一次会接着往下算。" : "请换一个小一些的局面。"}`,
    bad_link: () => "链接已损坏或不完整，已改为打开首页。",
    newer_link: () => "这个链接需要更新版本的 grundyd，已改为打开首页。",
    bad_field: (failure) => `这一项填写有误。${perhaps(failure)}`,
    bad_rule: (failure) => `这条规则无法使用${where(failure)}。${perhaps(failure)}`,
    illegal_move: () => "这一步不符合规则。",
    too_large: ({ limit }) => `规模超出了服务器的能力${limit ? `（上限为 ${limit}）` : ""}。`,
    body_too_large: () => "输入的内容太长。",
    internal: () => "服务器内部出错。",
  },
  reasons: {
    left_empty: () => "请填写这一项。",
    not_a_number: ({ found }) => `“${found}”不是数。可以写成 12、1e18 或 10^100。`,
    below_zero: ({ found }) => `“${found}”是负数，请填 0 或正整数。`,
    not_whole: ({ found }) => `“${found}”不是整数。`,
    one_number: ({ found }) => `这里只能填一个数，不能是“${found}”。`,
    thousands: ({ found }) =>
      `“${found}”既像一个数，又像几个数。数的内部请不要加分隔符，数与数之间用逗号加空格隔开。`,
    too_long: ({ found }) => `“${found}”超过了 10000 位。`,
    not_json: () => "这不是合法的 JSON，请检查括号、逗号和双引号。",
    not_an_edge: ({ found }) => `“${found}”不是一条边。请写成 a -> b，或在一行里写两个节点名。`,
    not_undirected: ({ found }) => `“${found}”不是一条边。请写成 a - b，或在一行里写两个节点名。`,
    too_far: ({ limit }) => `这张表最多算到 ${limit}。`,

    negative: () => "不能是负数。",
    fractional: () => "必须是整数。",
    unknown_node: (failure) => `图中没有这个节点。${perhaps(failure)}`,
    syntax: (failure) => `规则有语法错误${where(failure)}。`,
    unknown_name: (failure) => `规则里有未定义的名字${where(failure)}。${perhaps(failure)}`,
    unknown_function: (failure) => `规则里有未知的函数${where(failure)}。${perhaps(failure)}`,
    coordinate: () => "棋块里的每个数都必须小于 2^63。",
    play_length: () => "这个棋块可以走的步数太多。请换小一些的，并确认规则不会让游戏无限进行。",
    missing_field: () => "缺少必填的一项。",
    unknown_field: (failure) => `有一项无法识别。${perhaps(failure)}`,
    unknown_keyword: (failure) => `无法识别这个名称。${perhaps(failure)}`,
    wrong_type: () => "这一项的格式不对。",
    wrong_length: () => "数的个数不对。",
    out_of_range: () => "这个数超出了允许的范围。",
    digits: ({ limit }) => `一个数最多 ${limit} 位。`,
    game_over: () => "游戏已经结束。",
    no_period: () => "这么大的堆需要已证明的周期才能计算，而目前没有找到。",
    unknown_value: () => "所需的 SG 值超出了服务器能计算的范围。",
    search_size: () => "反常规则下只能靠搜索，而这个局面太大了。请换一个小一些的。",
    coordinates: () => "所有规则和棋块所含的数必须一样多。",
    division_by_zero: (failure) => `规则里出现了除以 0${where(failure)}。`,
    overflow: (failure) => `规则里的计算溢出了${where(failure)}。`,
    recurrence: () => "按这些规则，同一个局面会重复出现，游戏无法结束。",
  },
};
