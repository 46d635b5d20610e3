package lexicon

var sentenceWords = []entry{
	// What ties cards to their holder.
	words("InHand", "手上 手里 手中 手头 手牌 手里面 in_hand"),
	words("Has", "有 方 家 持有 拥有 拿着 握着 捏着 手握 手持 持 持牌 拿 拿到 拿了 抓了 摸到 只有 牌型 牌面 牌组 余牌 明牌 暗牌 has have hold holds holding got hand hands deck 've"),
	words("Has Thing", "牌 手牌 card cards"),
	words("Left", "剩 剩下 剩余 剩下的 剩余的 还剩 还剩下 只剩 只剩下 就剩 仅剩 余 余下 余牌 剩了 left remaining"),
	words("More", "还有 also_has also_have still_has still_have"),
	words("Small Is", "属 属于 是 为 就是 系 即 = is are am 's"),
	words("Is Role", "定的 定为 定了 翻的 翻到 翻出 抽到 抽的 作为 身为 做 选 选的 选了 选择 当的 做的 扮演 玩的 抢了 抢到 叫了 当 play playing as"),
	words("Role", "坐 坐在 在"),
	words("AsMe", "作为 身为 坐 坐在 扮演 as playing_as"),
	words("Means", "是 为 = 记作 记为 记做 写作 写成 表示 代表 代替 即 -> → is means stands_for for"),
	words("Respectively Small", "分别 依次 respectively"),
	words("As", "当 当作 当做 当成 作 变 变成 代替 替 as"),
	words("Use Small", "用 使用 use using"), words("Use", "拿 with"),
	words("Small Of", "的 嘅 之 of 's"), words("Small Done", "了 啦 咗"),
	words("Small All", "都 均 全 全部 两家 both all"),
	words("Hidden", "暗牌 不明 未知 看不到 看不见 不知道是什么 不知道是啥 不知道的 hidden unknown face_down"),
	words("Covered", "挡住 遮住"),
	words("Calls", "报单 报双"),

	// Plays and passes. An Act is a verb of the game; a Go is one that talk uses as freely.
	words("Play Act", "出 出牌 打出 甩 扔出 play plays"), words("Play Go", "打 走 跑"),
	words("Play Act Beat", "压 管 接 管上 压上 跟牌 压牌 管牌 接牌 beat follow"), words("Beat", "跟 要"),
	words("Played Act", "出了 压了 管了 接了 跟了 顶了 垫了 甩了 扔了 拍了 出的 打出了 打出的 刚出 刚打 刚出了 刚打了 刚出的 刚出完 "+
		"已出 已经出 已经出了 已出了 先出了 先打了 先走了 领出了 played led put_down threw"),
	words("Played Go", "打了 走了 回了 丢了 下了 打的"), words("Played", "出完"), words("Already", "已出 已经出 已经出了 已出了"),
	words("Play", "拍 砸 扔 丢 顶"), words("Small Onto", "下来 上来 过来 下去 上去"), words("Together", "一起 同时 together"),
	words("Act", "带 摸 抓 弃 吃"),
	words("Last", "上一手 上手 上一轮 上轮 上一把出 上一张 上手牌 上一手牌 最后一手 这手 last: last_play last_move last_played last_hand previous_play lastmove"),
	words("Table Game", "桌面 桌上 桌面上 桌子上 台面 台上 台面上 场上 牌桌 牌桌上 当前出牌 当前牌 当前牌面 待压 table on_the_table on_table to_beat must_beat"),
	words("Table Facing", "要压 怎么压 怎么管 如何压 要跟 需要跟 需要大过 要管 要接 要大过 需要压 需要管 要我压 让我压 要我管 要我接 面对 facing need_to_beat have_to_beat"),
	words("Empty", "空 空的 empty nothing"),
	words("Pass", "不出 不要 要不起 过牌 不出牌 不管 不跟 不接 不压 没要 没接 没跟 没压 没管上 管不了 压不了 压不过 接不住 接不上 要不了 跟不起 弃权 "+
		"没出 没管 管不上 管不起 压不住 出不起 让过 没敢压 没敢要 没敢管 pass passes passed passing can't_beat"),
	words("Skip Go", "过"), words("GivesUp", "放弃"),
	words("NoTakers", "没人要 没人管 没人压 没人接 没人要得起 nobody_beat_it everyone_passed"),
	words("NotYet", "还没出 还没出牌 还没打"),
	words("Record Order", "出牌顺序 出牌记录 出牌过程 出牌历史 出牌序列 已走 历史出牌 history moves play_history moves_so_far action_sequence card_play_action_seq"),
	words("Order", "顺序 座次 order"),

	// The turn.
	words("Lead", "打头阵 打头 开头 头一个出 坐庄先出 先表态 先说话 先发言 先开 先开始 先出 先走 先打 先行 先出牌 首出 先手出 先手出牌 领出 先攻 先动 先动手 首发 首攻 先下 先来 率先 占先 抢先 第一个出 自由出牌 "+
		"is_up 's_up is_next 's_next lead leads goes_first go_first going_first plays_first play_first moves_first move_first to_move to_play to_lead on_lead"),
	words("Ahead", "先 first start starts begins opens"), words("Later", "后"),
	words("Right", "当前出牌方 当前出牌人 当前出牌者 当前出牌玩家 谁先出 谁先 牌权 出牌权 先手权 主动权 出牌方 出牌人 出牌者 行动方 当前玩家 先后手 下一个出牌 下一个出 current_player whose_turn"),
	words("Round", "回合 轮次 turn move"),
	words("Begin", "开始 开局 起手 开牌 行动"),
	words("Opening", "第一手 第一步 第一张 第一轮 第一回合 首轮 首手 首先 一开始 first_move first_play first_trick first_round opening"),
	words("Turn Due", "轮到 轮到了 该到 现轮 turn_of"), words("Due", "轮 该 到 由 换 等 等待 从"), words("Due Let", "让 give gives spot spots"),
	words("Place", "前面 后面 前者 后者 在前 在后 前一个 后一个 先写 后写 第一行 第二行 第一排 第二排 第一组 第二组 former latter first_line second_line first_row second_row"),
	words("Gets", "获得 拿到 归 属于 在"),

	// Cards in no hand.
	words("Unseen Game", "没出的 没出的牌 没出过的牌 未出 未出牌 未出的 未出的牌 还没出的 没露面的 没见的 未见 未知牌 未知的牌 外面的牌 在外的牌 "+
		"未出现的牌 没出现的牌 还没出现的牌 剩余没出的牌 场上还有 场上还剩 牌池 可能的牌 候选牌 unseen unplayed still_out cards_out not_played not_yet_played outstanding"),
	words("Unseen", "外面 记牌器 记牌器显示 可能是 可能有 还没出"),
	words("Unseen Rest", "剩余的牌 剩下的牌 剩余牌 其余的牌 余下的牌 remaining_cards"),
	words("Among", "在 从 among from out_of"), words("Inside", "里 中 里面 之中 当中"),
	words("Gone Game", "出过的 出过的牌 已出牌 已出的 已出的牌 已经出的 已经出过 已出过 已打出 打过的牌 出掉的 弃牌 弃牌堆 "+
		"already_played played_cards cards_played played_so_far discards discarded"),
	words("Gone Act", "出过"), words("Gone", "gone"),
	words("Kitty Game", "底牌 三张底牌 3张底牌 地主牌底 kitty bottom_cards three_landlord_cards"),
	words("Included", "含 包含 包括 已含 算在内 在内 including included"),

	// Corrections.
	words("Small", "没算进去 没算上 没写上 没写进去"), // after the card that is added
	words("Add", "还多 还多了 少 少了 少写 少写了 少打了 少算 少算了 少报 少报了 少认了 漏算 漏算了 漏报 漏报了 漏 漏了 漏掉 漏掉了 漏写 漏写了 忘了 缺 缺了 补 补上 再加 再加上 添加 增加 add missing missed forgot"),
	words("Plus", "加 加上 + plus"),
	label("Plus", Me, "给我加 给我加上 给我补"),
	words("Remove", "去掉了 删了 多 多了 多写 多写了 多打了 多算了 去掉 删掉 删除 删 拿掉 减 减去 减掉 remove drop delete extra"),
	words("Change", "改 改成 改为 换成 换为 应该是 应是 应为 其实是 实际是 而是 should_be"),
	words("Replace", "change replace"),
	words("Wrong Plea", "输错了 填错了 不对 错了 写错了 打错了 说错了 看错了 识别错了 发错了"),
	words("Swap Reversed", "反了 写反了 弄反了 搞反了 发反了 说反了"), words("Swap", "对调 互换 swap swapped swap_hands"),

	// A Small word may stand anywhere in a sentence, and changes nothing.
	words("Small", "以 将 本期 附加 额外 咯 喽 呗 咧 哒 滴 噻 嗷 哎 诶 欸 唉 啰 耶 喎 㗎 哩 呐 啵 哟 喲 呦 嘿 哼 嘻 呵 们 酱紫 啊 呀 吧 哈 哦 噢 嗯 呃 喔 哇 额 哟 嘞 儿 嘛 呢 就 也 还 又 既 才 刚 刚才 刚刚 已经 已 现在 现 目前 当前 此时 这时 这时候 这一轮 本轮 这轮 接下来 这 那 "+
		"这个 那个 这些 这几 这样 这里 那里 那儿 那么 但 但是 不过 而 而且 并且 且 并 所以 因为 其中 英文 字母 数字 符号 来 出来 被 另 直接 到底 究竟 结果 于是 没想到 突然 居然 竟然 本来 原来 原本 "+
		"其实 请 把 从 给 得 要 会 先是 说是 共 一共 总共 共计 共有 合计 应该 角色 身份 一手 一副 一步 以后 之后 后 初始 起始 一下 "+
		"the an on in it its this that these those there here now just but so to_me for by at be been do does did also still only any some "+
		"actually total currently already"),
}

var marks = []entry{
	words("Colon", ": ="), words("Open", "("), words("Close", ")"), words("Pause", "、 %"), words("Dash", "-"),
	words("Break Comma", ","), words("Break Stop", ". ! ? ..."), words("Dot", "."), words("Query", "?"), words("Ellipsis", "..."),
	words("Break Semicolon", ";"), words("Break Slash", "/"), words("Break Pipe", "|"),
	words("Break Versus", "vs v.s v.s. vs. versus against pk 对战 对阵"),
	words("Line Edge", ""), // the ends of the text are lines too
}
