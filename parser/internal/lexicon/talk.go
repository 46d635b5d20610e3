package lexicon

import "regexp"

// A word that no table has is Unknown, which talk may be full of. A word of talk
// needs a place here only if it holds a character of another table (大家, 出差),
// is spelt in card letters (at), or often touches cards or a rule.
var talkWords = []entry{
	words("Unknown", ""),
	words("Ask", "的赢法 的赢面 怎么 怎样 怎么样 如何 咋 咋办 咋打 咋出 咋整 怎么办 怎么出 怎么打 怎么走 怎么过 怎么破 怎么解 怎么接 点打 能否 是否 有解 有戏 解法 出法 打法 走法 办法 策略 破解 攻略 步骤 "+
		"有没有 有救 还有救 胜算 出什么 出啥 出哪 出哪张 打哪张 哪张 先出什么 先出啥 先出哪 先出哪张 该怎么 该如何 该出啥 该出什么 谁赢 谁先 谁先出 哪 什么 啥 "+
		"how what which who should best_move best_play solution strategy"),
	words("Win", "赢 能赢 会赢 可以赢 才能赢 必胜 必赢 胜 获胜 取胜 胜利 稳赢 赢定 赢不了 输 必输 必败 会输 输定 跑掉 翻盘 win wins winning won lose loses losing lost"),
	words("Ask Win", "谁赢 怎么赢 能不能赢"),
	words("Defeat Win", "打败 打赢 战胜 击败 赢过 胜过 对付 干掉 斗过 斗赢 defeat"),
	words("May", "吗 么 嘛 呢 行吗 行不行 能不能 可不可以 可以吗 好吗 好不好 对吗 对不对 是不是 会不会 要不要 该不该 管不管 出不出 压不压 还是 what_if what_about how_about"),
	words("May Why", "为什么 为啥 为何 why"),
	words("View", "角度 视角 立场 站在 side perspective"),
	words("Plan", "我想 想 试 试过 试了 打算 准备 答案 建议 推荐 tried try want"),
	words("Plea", "问 求 跪求 求助 求解 求教 求带 请问 请教 指教 赐教 指点 解答 谢谢 多谢 感谢 谢 帮 帮我 帮忙 帮帮我 帮帮忙 教我 教教我 告诉我 给我 救我 救命 麻烦 拜托 看看 看下 看一下 算算 算一下 算下 分析 "+
		"你好 您好 抱歉 对不起 不好意思 对了 忘了说 我觉得 我感觉 我认为 我想 我想问 我看 我靠 我去 我的天 我操 "+
		"please pls plz help help_me thanks thank thx tks hi hello hey sorry oh oops yes lol wow tell_me show_me"),
	words("Talk Title", "残局 斗地主 欢乐斗地主 jj斗地主 qq斗地主 jj比赛 qq游戏 qq欢乐斗地主 jj残局 qq残局 题目 题 挑战 局面 牌局 endgame puzzle doudizhu dou_dizhu position"),
	words("Talk", "4k高清 4k画质 4k屏 偶尔 偶然 k歌 k线 a站 a股 q币 q群 t恤 送的火箭 刷的火箭 刷火箭 送火箭 坐火箭 觉得 值得 懂得 难得 晓得 显得 舍得 要得 懒得 was were 双11 双12 姐妹们 家人 宝子 老铁 哥们 亲 没出结果 这么几张 就几张 气炸 快炸了 炸裂 炸锅 爆炸 坐飞机 飞机上 飞机场 真的 理解 相信 放弃 tia btw fyi 问题 玩 说 答案 最佳 最优 最好 正确 专家 困难 简单 难 模式 闯关 微信 抖音 快手 知乎 贴吧 b站 小程序 小游戏 小红书 朋友圈 公众号 视频 直播 转载 今天 昨天 明天 今晚 昨晚 "+
		"明牌 不分花色 不看花色 不论花色 不计花色 花色不重要 花色无所谓 不区分花色 三缺一 二缺一 双十一 双十二 我试了 我不会 我知道 有人 没有人 楼主 楼上 楼下 "+
		// Words that hold a card.
		"大神 大佬 大哥 大姐 大侠 大师 大大 大伙 大爷 大叔 大学 大概 大约 大致 大多 大部分 大牌 大不了 大赛 大厅 太大 很大 多大 强大 头大 "+
		"小白 小弟 小妹 小伙伴 小朋友 小孩 小学 小学生 小哥 小姐姐 小心 小技巧 太小 很小 王者 王者荣耀 王牌 鬼才 见鬼 什么鬼 圈子 顶尖 凯旋 勾选 "+
		"一些 一样 不一样 不太一样 一直 一定 一起 一点 一道 一眼 一晚上 一整天 一下午 一伙 一共有 唯一 之一 一键三连 求三连 二人 两人 三人 双人 单人 三家 两位 十分 十万火急 乱七八糟 三番五次 再三 四处 八成 "+
		"周一 周二 周三 周四 周五 周六 周末 星期一 星期二 星期三 星期四 星期五 星期六 千万 百度 "+
		// Words that hold a word of the game.
		"过关 通关 通过 过不了 过不去 打不过 见过 难过 经过 过程 过年 过来 过去 过分 过奖 看过 玩过 路过 没过 能过 不要紧 不要笑 单挑 单机 对打 绝对 相对 对局 对于 顺便 顺利 顺手 "+
		"关键 关于 点评 点拨 分享一下 天啊 天哪 回复 回答 先谢 先谢谢 先谢过 先生 先说 想不出 算不出 看不出 解不出 做不出 想出 解出 算出 做出 找出 给出 看出 指出 出现 出错 出问题 出题 出的题 出了道题 出了一道题 出了个题 "+
		"出处 出自 出差 出门 出去 打牌 打卡 打赌 打字 打开 打扰 打工 玩牌 牌友 牌技 棋牌 看到牌 好牌 烂牌 王牌 管理 不管怎么 尽管 压力 接受 链接 带飞 带带 吃饭 摸鱼 抓狂 比赛 比较 比如 对比 "+
		"方法 方案 地方 好多 很多 多少 各位 能力 万能的群 万能的网 万能的吧 万能的大 万能的机 才能 只是 只好 特别 别看 别笑 无解 无聊 无敌 没办法 没思路 没想到 不会 不懂 不信 不错 不可能 不得了 必要 想必 想到 看到 遇到 碰到 刷到 当然 作业 "+
		"解决 思路 高手 新手 老师 兄弟 朋友 在线等 急 时间 有空 应对 配合 每日 每天 算法 计算 就算 算了 算是 手机 随手 "+
		// English, and above all what is spelt in card letters.
		"solve solved figure understand believe game stuck level when will would could anyone someone way say says said ask art bad bar bat cat car day lay law lot low old row saw sad tab too toy talk task "+
		"last look cool card_game takes eat ate tea attack date state stay today story sort start_with work word world data role best good great qq群 qq号 "+
		"first_time first_post pass_this pass_the beat_this beat_the_level beat_it give_up gave_up turns_out no_idea no_clue"),
	words("Talk Unsure", "不知道"),
	words("Talk Button", "提示 重玩 重来 重选 重置 重新开始 悔牌 悔棋 撤销 托管 退出 返回 设置 分享 看答案 查看答案 上一关 下一关 选关 记牌器 聊天 加倍 不加倍 超级加倍 hint undo restart"),
	words("Key", "不出 出牌 请出牌"), words("Key", "play"), // a button where it stands alone
	words("PassKey", ""),

	// A number before a Unit or after a Meter is no cards.
	words("Unit", "欢乐豆 豆子 钻石 积分 红包 体力 点 号 场 连胜 连败 年 年级 月 日 天 夜 周 星期 岁 时 小时 钟头 分 分钟 秒 关 局 盘 把 次 遍 回 题 道 级 段 期 章 楼 层 名 位 人 元 块 块钱 毛 倍 豆 金币 步 种 星 颗星 斤 米 度 页 份 件 杯 % "+
		"赞 点赞 评论 条评论 转发 收藏 浏览 播放 阅读 粉丝 回复 "+
		"am pm o'clock times minutes minute min mins seconds sec secs ms hours hour days weeks months years points stars star likes views upvotes comments tries attempts levels people players games coins"),
	words("Level Unit", "关 关了"),
	words("Meter Talk", "👍 👀 🔥 💬 ⭐ 🌟 🏆 💰 💎 ⏱ ⏰ ⌛ 星级 楼层 回复 体力 奖励 悬赏 红包 倒计时 倍数 倍率 底分 底注 积分 得分 分数 金币 豆子 欢乐豆 余额 时间 剩余时间 剩余提示 提示次数 剩余次数 用时 耗时 限时 难度 等级 步数 电量 房间 房间号 编号 版本号 进度 "+
		"点赞 点赞数 赞 评论 转发 收藏 浏览 浏览量 播放 播放量 阅读 阅读量 粉丝 热度 排名 胜率 通关率 智商 电话 qq群 qq号 id time timer score likes views difficulty rank rating seed round day issue version no. lv lv."),
	words("Meter Talk Button", "关卡 level stage"),
}

// Slang is what people write in the signs of cards for cheers, thanks and farewells.
var Slang = regexp.MustCompile(`^(?i:6{3,}|23{2,}|3q|88|886|5{3,}|52[01]|1314|510k|100\d{2,})$`)
