<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>RuleText</name>
    <message>
        <source>plips</source>
        <translation>plip</translation>
    </message>
    <message>
        <source>The plip has no room, and stays.</source>
        <translation>plip 无处可去，留在原地。</translation>
    </message>
    <message>
        <source>The plip flees.</source>
        <translation>plip 逃跑。</translation>
    </message>
    <message>
        <source>cloruses</source>
        <translation>clorus</translation>
    </message>
    <message>
        <source>The clorus has no room, and stays.</source>
        <translation>clorus 无处可去，留在原地。</translation>
    </message>
    <message>
        <source>sample creatures</source>
        <translation>示例生物</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>foxes</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>The fox is crowded out.</source>
        <translation>狐狸因拥挤而死。</translation>
    </message>
    <message>
        <source>The fox starves.</source>
        <translation>狐狸饿死。</translation>
    </message>
    <message>
        <source>The fox dies of old age.</source>
        <translation>狐狸老死。</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>rabbits</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>The rabbit starves.</source>
        <translation>兔子饿死。</translation>
    </message>
    <message>
        <source>The rabbit is eaten, or dies alone.</source>
        <translation>兔子被吃掉，或孤独而死。</translation>
    </message>
    <message>
        <source>The rabbit dies of old age.</source>
        <translation>兔子老死。</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>A new rabbit replaces the grass.</source>
        <translation>一只新生的兔子取代了草。</translation>
    </message>
    <message>
        <source>The grass dies out.</source>
        <translation>草枯死。</translation>
    </message>
    <message>
        <source>A fox is born.</source>
        <translation>一只狐狸出生。</translation>
    </message>
    <message>
        <source>A rabbit is born.</source>
        <translation>一只兔子出生。</translation>
    </message>
    <message>
        <source>New grass grows.</source>
        <translation>长出新草。</translation>
    </message>
    <message>
        <source>Foxes, rabbits and grass</source>
        <translation>狐狸、兔子和草</translation>
    </message>
    <message>
        <source>The world starts at random: one number for each inner square, row by row. Below 0.1 it is a fox, below 0.3 a rabbit, below 0.6 grass. The edges stay empty.</source>
        <translation>世界的初始状态是随机的：逐行为每个内部格子抽取一个数。小于 0.1 是狐狸，小于 0.3 是兔子，小于 0.6 是草。边缘始终为空。</translation>
    </message>
    <message>
        <source>More than four grass squares nearby bring a rabbit. This rule comes before the one for new grass, so it wins.</source>
        <translation>附近的草多于四格，就会出现兔子。这条规则排在长出新草的规则之前，所以由它决定。</translation>
    </message>
    <message>
        <source>More than two rabbits nearby bring a fox. Of the rules for an empty square, this is tested first.</source>
        <translation>附近的兔子多于两只，就会出现狐狸。在空位的各条规则中，这一条最先判断。</translation>
    </message>
    <message>
        <source>With no grass nearby and too few rabbits, an empty square stays empty.</source>
        <translation>附近没有草，兔子又太少，空位就保持为空。</translation>
    </message>
    <message>
        <source>Grass gives way to a rabbit when the grass around it is more than twice the rabbits. A cell never counts itself.</source>
        <translation>周围的草多于兔子的两倍时，草就被兔子取代。单元格从不把自己计算在内。</translation>
    </message>
    <message>
        <source>Grass stays when there is more grass than rabbits around it, but not more than twice as much.</source>
        <translation>周围的草比兔子多，但不超过兔子的两倍时，草保持不变。</translation>
    </message>
    <message>
        <source>Otherwise grass dies out. A tie is not enough to save it.</source>
        <translation>否则草就枯死。数量相等也不足以让它存活。</translation>
    </message>
    <message>
        <source>A rabbit with grass nearby, and more rabbits than foxes, lives on and grows one cycle older.</source>
        <translation>附近有草，而且兔子比狐狸多，兔子就继续存活，年龄加一。</translation>
    </message>
    <message>
        <source>A rabbit with no grass nearby starves.</source>
        <translation>附近没有草，兔子就会饿死。</translation>
    </message>
    <message>
        <source>A rabbit dies when the foxes around it are at least as many as the rabbits.</source>
        <translation>周围的狐狸不少于兔子时，兔子就会死亡。</translation>
    </message>
    <message>
        <source>The same rule catches a rabbit with no animal nearby at all, because 0 is at least 0. Many programs get this wrong.</source>
        <translation>附近没有任何动物的兔子也适用同一条规则，因为 0 不小于 0。很多程序在这里出错。</translation>
    </message>
    <message>
        <source>A fox with a rabbit nearby, and not too many other foxes, grows one cycle older.</source>
        <translation>附近有兔子，其他狐狸又不太多，狐狸的年龄就加一。</translation>
    </message>
    <message>
        <source>A fox with no rabbit nearby starves.</source>
        <translation>附近没有兔子，狐狸就会饿死。</translation>
    </message>
    <message>
        <source>A fox is seen at ages 0 to 5, and then dies of old age.</source>
        <translation>狐狸依次以年龄 0 到 5 出现，然后老死。</translation>
    </message>
    <message>
        <source>More than five foxes nearby crowd a fox out. This is so rare that a program without the rule passes most runs.</source>
        <translation>附近的狐狸多于五只，狐狸就会因拥挤而死。这种情况极少见，漏掉这条规则的程序也能通过大多数运行。</translation>
    </message>
    <message>
        <source>HugLife</source>
        <translation>HugLife</translation>
    </message>
    <message>
        <source>plip</source>
        <translation>plip</translation>
    </message>
    <message>
        <source>clorus</source>
        <translation>clorus</translation>
    </message>
    <message>
        <source>samplecreature</source>
        <translation>示例生物</translation>
    </message>
    <message>
        <source>Creatures take turns in the order of the queue below the grid. One turn is a tic, and a cycle gives a turn to everyone who was queued when it began.</source>
        <translation>生物按网格下方队列的顺序轮流行动。行动一次是一个回合；在一个周期里，周期开始时已在队列中的生物各有一个回合。</translation>
    </message>
    <message>
        <source>A Plip with room, no Clorus in sight and no more than 1 energy stays and gains 0.2. Exactly 1 is not enough to replicate.</source>
        <translation>Plip 旁边有空位、看不到 Clorus 且能量不超过 1 时，会留在原地并获得 0.2 能量。恰好为 1 还不足以繁殖。</translation>
    </message>
    <message>
        <source>Above 1, a Plip replicates to a random empty square, and the two share its energy. The child joins the queue just before its parent.</source>
        <translation>能量大于 1 时，Plip 随机选一个空位繁殖，与后代平分能量。后代加入队列，紧排在亲代之前。</translation>
    </message>
    <message>
        <source>A Plip that sees a Clorus flees half the time, at a cost of 0.15.</source>
        <translation>Plip 看到 Clorus 时，有一半的概率逃跑，消耗 0.15 能量。</translation>
    </message>
    <message>
        <source>The other half of the time it stays where it is.</source>
        <translation>另一半情况下，它留在原地。</translation>
    </message>
    <message>
        <source>This Plip fled with too little energy. A creature below 0 stays on the board until its next turn, and then dies.</source>
        <translation>这个 Plip 逃跑时能量不足。能量低于 0 的生物会留在网格上，到它的下一个回合才死亡。</translation>
    </message>
    <message>
        <source>A Clorus with no Plip in sight and no more than 1 energy wanders, at a cost of 0.03.</source>
        <translation>Clorus 看不到 Plip 且能量不超过 1 时会四处游荡，消耗 0.03 能量。</translation>
    </message>
    <message>
        <source>A Clorus that sees a Plip eats it, takes its square and gains its energy. This comes before replicating.</source>
        <translation>Clorus 看到 Plip 就吃掉它，占据它的格子并获得它的能量。这条规则排在繁殖之前。</translation>
    </message>
    <message>
        <source>With no Plip in sight and more than 1 energy, a Clorus replicates.</source>
        <translation>看不到 Plip 且能量大于 1 时，Clorus 会繁殖。</translation>
    </message>
    <message>
        <source>The sample creature always takes the way out when there is exactly one.</source>
        <translation>恰好只有一条出路时，示例生物总会走这条路。</translation>
    </message>
    <message>
        <source>With more room, it moves one time in five.</source>
        <translation>空位更多时，它有五分之一的概率移动。</translation>
    </message>
    <message>
        <source>Otherwise it stays, and its colour drifts a little.</source>
        <translation>否则它留在原地，颜色略有变化。</translation>
    </message>
    <message>
        <source>Foxes, rabbits and grass (2022)</source>
        <translation>狐狸、兔子和草（2022）</translation>
    </message>
    <message>
        <source>The rabbit is eaten.</source>
        <translation>兔子被吃掉。</translation>
    </message>
    <message>
        <source>HugLife (2019 edition)</source>
        <translation>HugLife（2019 版）</translation>
    </message>
    <message>
        <source>HugLife (lab 6 edition)</source>
        <translation>HugLife（Lab 6 版）</translation>
    </message>
    <message>
        <source>HugLife with lurkers</source>
        <translation>HugLife（含潜伏者）</translation>
    </message>
    <message>
        <source>lurker</source>
        <translation>潜伏者</translation>
    </message>
    <message>
        <source>lurkers</source>
        <translation>潜伏者</translation>
    </message>
    <message>
        <source>The lurker pounces.</source>
        <translation>潜伏者扑向猎物。</translation>
    </message>
    <message>
        <source>The lurker waits by the wall.</source>
        <translation>潜伏者在墙边等待。</translation>
    </message>
    <message>
        <source>Jungle (Iowa State)</source>
        <translation>丛林（艾奥瓦州立大学）</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>鹿</translation>
    </message>
    <message>
        <source>The deer dies of old age.</source>
        <translation>鹿老死。</translation>
    </message>
    <message>
        <source>The deer starves.</source>
        <translation>鹿饿死。</translation>
    </message>
    <message>
        <source>A puma eats the deer.</source>
        <translation>美洲狮吃掉了鹿。</translation>
    </message>
    <message>
        <source>A jaguar eats the deer.</source>
        <translation>美洲豹吃掉了鹿。</translation>
    </message>
    <message>
        <source>jaguar</source>
        <translation>美洲豹</translation>
    </message>
    <message>
        <source>jaguars</source>
        <translation>美洲豹</translation>
    </message>
    <message>
        <source>The jaguar dies of old age.</source>
        <translation>美洲豹老死。</translation>
    </message>
    <message>
        <source>Pumas drive the jaguar out.</source>
        <translation>美洲狮赶走了美洲豹。</translation>
    </message>
    <message>
        <source>The jaguar starves.</source>
        <translation>美洲豹饿死。</translation>
    </message>
    <message>
        <source>puma</source>
        <translation>美洲狮</translation>
    </message>
    <message>
        <source>pumas</source>
        <translation>美洲狮</translation>
    </message>
    <message>
        <source>The puma dies of old age.</source>
        <translation>美洲狮老死。</translation>
    </message>
    <message>
        <source>Jaguars drive the puma out.</source>
        <translation>美洲豹赶走了美洲狮。</translation>
    </message>
    <message>
        <source>The puma starves.</source>
        <translation>美洲狮饿死。</translation>
    </message>
    <message>
        <source>The grass is eaten bare.</source>
        <translation>草被吃光。</translation>
    </message>
    <message>
        <source>A deer is born.</source>
        <translation>一只鹿出生。</translation>
    </message>
    <message>
        <source>A puma is born.</source>
        <translation>一只美洲狮出生。</translation>
    </message>
    <message>
        <source>A jaguar is born.</source>
        <translation>一只美洲豹出生。</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>康威生命游戏</translation>
    </message>
    <message>
        <source>live cell</source>
        <translation>活细胞</translation>
    </message>
    <message>
        <source>live cells</source>
        <translation>活细胞</translation>
    </message>
    <message>
        <source>The cell dies of loneliness.</source>
        <translation>细胞因孤独而死。</translation>
    </message>
    <message>
        <source>The cell dies of crowding.</source>
        <translation>细胞因拥挤而死。</translation>
    </message>
    <message>
        <source>A cell is born.</source>
        <translation>一个细胞诞生。</translation>
    </message>
    <message>
        <source>Wildlife (Iowa State)</source>
        <translation>野生动物（艾奥瓦州立大学）</translation>
    </message>
    <message>
        <source>badger</source>
        <translation>獾</translation>
    </message>
    <message>
        <source>badgers</source>
        <translation>獾</translation>
    </message>
    <message>
        <source>The badger dies of old age.</source>
        <translation>獾老死。</translation>
    </message>
    <message>
        <source>Foxes drive the lone badger out.</source>
        <translation>狐狸赶走了落单的獾。</translation>
    </message>
    <message>
        <source>The badger starves.</source>
        <translation>獾饿死。</translation>
    </message>
    <message>
        <source>Badgers drive the fox out.</source>
        <translation>獾赶走了狐狸。</translation>
    </message>
    <message>
        <source>A fox eats the rabbit.</source>
        <translation>狐狸吃掉了兔子。</translation>
    </message>
    <message>
        <source>A badger eats the rabbit.</source>
        <translation>獾吃掉了兔子。</translation>
    </message>
    <message>
        <source>A badger is born.</source>
        <translation>一只獾出生。</translation>
    </message>
    <message>
        <source>grass</source>
        <comment>plural</comment>
        <translation>草</translation>
    </message>
    <message>
        <source>deer</source>
        <comment>plural</comment>
        <translation>鹿</translation>
    </message>
    <message>
        <source>A Clorus gains energy only by eating. This one found no Plip, fell below 0, and starves.</source>
        <translation>Clorus 只能靠捕食获得能量。这一只没有找到 Plip，能量降到 0 以下，于是饿死。</translation>
    </message>
    <message>
        <source>An empty square with any grass beside it grows grass, unless an earlier rule has claimed it. Every rule looks at the cycle before.</source>
        <translation>空位旁边只要有草就会长出草，除非前面的规则已经成立。每条规则看的都是上一个周期。</translation>
    </message>
    <message>
        <source>A rabbit is seen at ages 0, 1, 2 and 3, and then dies of old age. This one was 3 in the cycle before.</source>
        <translation>兔子依次以年龄 0、1、2、3 出现，然后老死。这只兔子在上一个周期的年龄是 3。</translation>
    </message>
    <message>
        <source>With no empty square a Plip stays, whatever else it sees. It still gains 0.2.</source>
        <translation>没有空位时，Plip 无论看到什么都留在原地。它仍然获得 0.2 能量。</translation>
    </message>
    <message>
        <source>With no empty square a Clorus stays, at a cost of 0.01. This comes before attacking, so it would stay even beside a Plip. Many programs get this wrong.</source>
        <translation>没有空位时，Clorus 留在原地，消耗 0.01 能量。这条规则排在攻击之前，所以即使旁边有 Plip 也一样。很多程序在这里出错。</translation>
    </message>
</context>
<context>
    <name>meadow::ActionFactory</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A button&apos;s name and its shortcut: &quot;Play (Space)&quot;.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>meadow::ActionPrediction</name>
    <message>
        <source>%1, energy %2</source>
        <extracomment>An action in the lab&apos;s keywords, such as MOVE TOP, and the resulting energy.</extracomment>
        <translation>%1，能量 %2</translation>
    </message>
</context>
<context>
    <name>meadow::ActionTable</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Lesson</source>
        <translation>保存课程(&amp;S)</translation>
    </message>
    <message>
        <source>Save Lesson &amp;As…</source>
        <translation>课程另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export Transcript…</source>
        <translation>导出运行记录(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Pop&amp;ulations…</source>
        <translation>导出种群数量(&amp;U)…</translation>
    </message>
    <message>
        <source>Export a P&amp;icture…</source>
        <translation>导出图片(&amp;I)…</translation>
    </message>
    <message>
        <source>Export an A&amp;nimation or a Web Page…</source>
        <translation>导出动画或网页(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Export R&amp;ules…</source>
        <translation>导出规则(&amp;U)…</translation>
    </message>
    <message>
        <source>Export &amp;World…</source>
        <translation>导出世界(&amp;W)…</translation>
    </message>
    <message>
        <source>Export World for the Original &amp;Lab…</source>
        <translation>为原版实验包导出世界(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Cycle</source>
        <translation>复制周期(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Cycle with &amp;Reasons</source>
        <translation>复制周期及原因(&amp;R)</translation>
    </message>
    <message>
        <source>Copy the &amp;java Command</source>
        <translation>复制 java 命令(&amp;J)</translation>
    </message>
    <message>
        <source>C&amp;lear the World</source>
        <translation>清空世界(&amp;L)</translation>
    </message>
    <message>
        <source>Resi&amp;ze the World…</source>
        <translation>调整世界大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Paste a Grid</source>
        <translation>粘贴网格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Experiment with Many Seeds…</source>
        <translation>用多个种子做实验(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Interface</source>
        <translation>放大界面(&amp;G)</translation>
    </message>
    <message>
        <source>Sm&amp;aller Interface</source>
        <translation>缩小界面(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>默认大小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Append the English word &quot;Language&quot; in brackets, for users who cannot read the current language.</extracomment>
        <translation>语言 Language(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>演示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cell by Cell</source>
        <translation>逐格演示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;This Square, Step by Step</source>
        <translation>分步讲解这个格子(&amp;T)</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>预测(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Find an Example</source>
        <translation>查找例子(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Bookmark</source>
        <translation>上一个书签(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Note…</source>
        <translation>编辑备注(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove the Bookmark</source>
        <translation>删除书签(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compare a Student&apos;s Output…</source>
        <translation>比较学生的输出(&amp;C)…</translation>
    </message>
    <message>
        <source>Compare the C&amp;lipboard</source>
        <translation>比较剪贴板内容(&amp;L)</translation>
    </message>
    <message>
        <source>Check a &amp;Program…</source>
        <translation>检查程序(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>为班级评分(&amp;G)…</translation>
    </message>
    <message>
        <source>Save the HugLife &amp;Tracer…</source>
        <translation>保存 HugLife 跟踪器(&amp;T)…</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>For &amp;Teachers</source>
        <translation>教师指南(&amp;T)</translation>
    </message>
    <message>
        <source>For &amp;Students</source>
        <translation>学生指南(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Meadow</source>
        <translation>关于 Meadow(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <translation>停止演示</translation>
    </message>
    <message>
        <source>Ani&amp;mate Changes When Presenting</source>
        <translation>演示时以动画显示变化(&amp;M)</translation>
    </message>
    <message>
        <source>Rule &amp;Overview</source>
        <translation>规则总览(&amp;O)</translation>
    </message>
    <message>
        <source>Show the Chart</source>
        <translation>显示图表</translation>
    </message>
</context>
<context>
    <name>meadow::AnswerBar</name>
    <message>
        <source>energy after</source>
        <translation>行动后的能量</translation>
    </message>
    <message>
        <source>Choose the direction too, with an arrow key.</source>
        <translation>还要用方向键选择方向。</translation>
    </message>
    <message>
        <source>Type the energy that the creature has afterwards too.</source>
        <translation>还要输入生物行动后的能量。</translation>
    </message>
    <message>
        <source>%2 (%1)</source>
        <extracomment>An answer and its shortcut key: &quot;Fox (1)&quot;.</extracomment>
        <translation>%2（%1）</translation>
    </message>
</context>
<context>
    <name>meadow::ArchiveReader</name>
    <message>
        <source>The archive cannot be read: %1.</source>
        <translation>无法读取压缩包：%1。</translation>
    </message>
    <message>
        <source>The archive has more than the limit of %L1 entries.</source>
        <translation>压缩包的条目数超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>The submission unpacks to more than the limit of %1 MB.</source>
        <translation>提交的作业解压后超过了 %1 MB 的上限。</translation>
    </message>
</context>
<context>
    <name>meadow::Assignment</name>
    <message>
        <source>This is a HugLife trace, but &quot;%1&quot; has the rules of an automaton.</source>
        <translation>这是 HugLife 跟踪记录，但“%1”是元胞自动机的规则。</translation>
    </message>
</context>
<context>
    <name>meadow::AssignmentForm</name>
    <message>
        <source>&amp;Submissions</source>
        <translation>提交的作业(&amp;S)</translation>
    </message>
    <message>
        <source>a folder or a zip</source>
        <translation>文件夹或 zip 文件</translation>
    </message>
    <message>
        <source>The handout that most have done</source>
        <translation>多数人采用的作业说明</translation>
    </message>
    <message>
        <source>In a sandbo&amp;x</source>
        <translation>在沙箱中运行(&amp;X)</translation>
    </message>
    <message>
        <source>Choose a &amp;Zip…</source>
        <translation>选择 zip 文件(&amp;Z)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the Submissions</source>
        <translation>选择提交的作业</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;uns that were set</source>
        <translation>布置的运行(&amp;U)</translation>
    </message>
    <message>
        <source>the suite, or as in 30 30 1, 20 15 7</source>
        <translation>测试集，或形如 30 30 1, 20 15 7</translation>
    </message>
    <message>
        <source>The suite&apos;s private &amp;key</source>
        <translation>测试集的密钥(&amp;K)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The output that was handed in</source>
        <translation>提交的输出</translation>
    </message>
    <message>
        <source>The programs, built and run</source>
        <translation>程序（构建后运行）</translation>
    </message>
    <message>
        <source>The creatures, run in a HugLife lab</source>
        <translation>生物（在 HugLife 实验包中运行）</translation>
    </message>
    <message>
        <source>What to &amp;judge</source>
        <translation>评判对象(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <translation>构建命令(&amp;B)</translation>
    </message>
    <message>
        <source>nothing to build</source>
        <translation>无需构建</translation>
    </message>
    <message>
        <source>Run w&amp;ith</source>
        <translation>运行命令(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>实验包(&amp;L)</translation>
    </message>
    <message>
        <source>the folder that holds huglife</source>
        <translation>huglife 所在的文件夹</translation>
    </message>
    <message>
        <source>Files to &amp;add to each</source>
        <translation>每份作业附加的文件(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Tools outside /usr</source>
        <translation>/usr 之外的工具(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;econds for each run</source>
        <translation>每次运行的秒数(&amp;E)</translation>
    </message>
    <message>
        <source>Without it, students&apos; programs can read, change and send all that you can.</source>
        <translation>不用沙箱时，凡是你能读取、修改和发送的内容，学生的程序也都能。</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose the folder or the zip that holds the submissions.</source>
        <translation>请选择存放提交的作业的文件夹或 zip 文件。</translation>
    </message>
    <message>
        <source>Choose the lab&apos;s folder.</source>
        <translation>请选择实验包的文件夹。</translation>
    </message>
    <message>
        <source>Type the command that runs a program.</source>
        <translation>请输入运行程序的命令。</translation>
    </message>
    <message>
        <source>Class &amp;path</source>
        <translation>类路径(&amp;P)</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonCompiler</name>
    <message>
        <source>Only HugLife has energy and chance. Here a rule can count neighbours and test age.</source>
        <translation>只有 HugLife 才有能量和随机数。这里的规则可以统计邻居和判断年龄。</translation>
    </message>
    <message>
        <source>Use whole numbers here: #G&gt;0.5*#R can be written 2*#G&gt;#R.</source>
        <translation>这里请使用整数：#G&gt;0.5*#R 可以写成 2*#G&gt;#R。</translation>
    </message>
    <message>
        <source>An empty square has no age.</source>
        <translation>空位没有年龄。</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonDialect</name>
    <message>
        <source>it grows older</source>
        <translation>年龄加一</translation>
    </message>
    <message>
        <source>it stays as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>成为空位</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>新生：%1</translation>
    </message>
    <message>
        <source>A condition compares counts of neighbours (%1) or age, as in %2&gt;2*%3 and not(age&gt;=3). Write else for the last rule.</source>
        <translation>条件用来比较邻居计数（%1）或 age，例如 %2&gt;2*%3 and not(age&gt;=3)。最后一条规则写 else。</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonQuestionType</name>
    <message>
        <source>%1 at %2: what is there next?</source>
        <translation>%2 处现在是%1：下一周期是什么？</translation>
    </message>
    <message>
        <source>Answer with a number key, and press Enter. To let the class call out, just press Enter.</source>
        <translation>用数字键作答，然后按 Enter。如果让全班口头回答，直接按 Enter 即可。</translation>
    </message>
    <message>
        <source>What is on the framed square in the next cycle? A number is an age; give that too.</source>
        <translation>下一个周期，框中的格子里是什么？图中的数字表示年龄，请一并写出。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>The shaded edge stays empty.</source>
        <translation>灰色的边缘始终为空。</translation>
    </message>
    <message>
        <source>Nothing lies beyond the edge.</source>
        <translation>边缘之外什么也没有。</translation>
    </message>
    <message>
        <source>Opposite edges are neighbours.</source>
        <translation>相对的两条边缘彼此相邻。</translation>
    </message>
    <message>
        <source>Go row by row: each square sees the new contents of those before it.</source>
        <translation>请逐行进行：每个格子看到的是它之前各格更新后的内容。</translation>
    </message>
    <message>
        <source>A square counts itself as nearby.</source>
        <translation>格子自身也算在“附近”之内。</translation>
    </message>
    <message>
        <source>A square does not count itself.</source>
        <translation>格子自身不计在内。</translation>
    </message>
    <message>
        <source>A newborn has age %1.</source>
        <translation>新生时年龄为 %1。</translation>
    </message>
    <message>
        <source>What is on the framed square in the next cycle?</source>
        <translation>下一个周期，框中的格子里是什么？</translation>
    </message>
    <message>
        <source>You may have tried the rules in another order. The first one that applies decides.</source>
        <translation>你可能按别的顺序判断了规则。应由第一条成立的规则决定。</translation>
    </message>
    <message>
        <source>You may have skipped the rule that applies when %1.</source>
        <translation>你可能漏掉了在%1时适用的规则。</translation>
    </message>
    <message>
        <source>You may have asked whether %1; the rule asks whether %2.</source>
        <translation>你判断的可能是“%1”，而规则问的是“%2”。</translation>
    </message>
    <message>
        <source>You may have counted the cell itself. Only its neighbours count.</source>
        <translation>你可能把单元格自己也算进去了。只有它的邻居才算。</translation>
    </message>
    <message>
        <source>Not right: you chose &quot;%1&quot;, but the answer is &quot;%2&quot;.</source>
        <translation>不对：你选的是“%1”，正确答案是“%2”。</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonRuleSet</name>
    <message>
        <source>The %1 dies.</source>
        <translation>%1死亡。</translation>
    </message>
    <message>
        <source>The new %1 replaces the %2.</source>
        <translation>新生的%1取代了%2。</translation>
    </message>
    <message>
        <source>The %1 appears.</source>
        <translation>出现%1。</translation>
    </message>
    <message>
        <source>The square stays empty.</source>
        <translation>格子保持为空。</translation>
    </message>
    <message>
        <source>The %1 grows one cycle older.</source>
        <translation>%1的年龄加一。</translation>
    </message>
    <message>
        <source>The %1 stays.</source>
        <translation>%1保持不变。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群数量</translation>
    </message>
    <message>
        <source>age %1</source>
        <translation>年龄 %1</translation>
    </message>
    <message>
        <source>With ages</source>
        <translation>包含年龄</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonSchema</name>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>stay empty</source>
        <translation>始终为空</translation>
    </message>
    <message>
        <source>live</source>
        <translation>参与演化</translation>
    </message>
    <message>
        <source>wrap around</source>
        <translation>首尾相接</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>all eight</source>
        <translation>周围八格</translation>
    </message>
    <message>
        <source>the four sides</source>
        <translation>上下左右四格</translation>
    </message>
    <message>
        <source>A cell counts itself</source>
        <translation>单元格计入自身</translation>
    </message>
    <message>
        <source>all together</source>
        <translation>同时更新</translation>
    </message>
    <message>
        <source>one by one, in place</source>
        <translation>逐个原地更新</translation>
    </message>
    <message>
        <source>Cells change</source>
        <translation>单元格更新方式</translation>
    </message>
    <message>
        <source>This needs update = &quot;in place&quot;.</source>
        <translation>此项需要 update = &quot;in place&quot;。</translation>
    </message>
</context>
<context>
    <name>meadow::AutomatonTransition</name>
    <message>
        <source>This square is on the edge of the world. No rule applies to it: the edges stay empty in every cycle, whatever lives beside them.</source>
        <translation>这个格子位于世界的边缘，任何规则都不适用：无论旁边有什么，边缘在每个周期都为空。</translation>
    </message>
    <message>
        <source>This run starts from a given world, so nothing was drawn at random.</source>
        <translation>这次运行从给定的世界开始，因此没有随机抽取。</translation>
    </message>
    <message>
        <source>Why %1 is always empty</source>
        <translation>为什么 %1 始终为空</translation>
    </message>
    <message>
        <source>Why %1 starts empty</source>
        <translation>为什么 %1 一开始为空</translation>
    </message>
    <message>
        <source>Why the %1 starts at %2</source>
        <translation>为什么 %2 一开始是%1</translation>
    </message>
    <message>
        <source>Why %1 is still empty</source>
        <translation>为什么 %1 仍然为空</translation>
    </message>
    <message>
        <source>Why the %1 at %2 is still there</source>
        <translation>为什么 %2 处的%1还在</translation>
    </message>
    <message>
        <source>Why the %1 at %2 appeared</source>
        <translation>为什么 %2 处出现了%1</translation>
    </message>
    <message>
        <source>Why the %1 at %2 is gone</source>
        <translation>为什么 %2 处的%1消失了</translation>
    </message>
    <message>
        <source>Why the %1 at %2 replaced the %3</source>
        <translation>为什么 %2 处的%1取代了%3</translation>
    </message>
    <message>
        <source>At its turn</source>
        <translation>轮到它时</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>These rules update cells in place, so the squares before this one had changed already.</source>
        <translation>这套规则原地更新单元格，所以排在它前面的格子已经变了。</translation>
    </message>
</context>
<context>
    <name>meadow::AutosaveManager</name>
    <message>
        <source>Unsaved work could not be recovered after a crash. %1</source>
        <translation>无法恢复崩溃前未保存的工作。%1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Meadow ended with unsaved work on %1. Do you want it back?</source>
        <translation>Meadow 在 %1 退出时还有未保存的工作。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>以后再问(&amp;L)</translation>
    </message>
</context>
<context>
    <name>meadow::BaselineRun</name>
    <message>
        <source>The pinned run cannot go on. %1</source>
        <translation>固定的运行无法继续。%1</translation>
    </message>
</context>
<context>
    <name>meadow::BatchGrader</name>
    <message>
        <source>HugLife is graded from traces, so it takes no runs.</source>
        <translation>HugLife 根据跟踪记录评分，因此不能指定运行。</translation>
    </message>
    <message>
        <source>A lab goes only with HugLife&apos;s rules.</source>
        <translation>实验包只能与 HugLife 的规则搭配使用。</translation>
    </message>
    <message>
        <source>There is a command that builds the programs, but none that runs them.</source>
        <translation>有构建程序的命令，但没有运行程序的命令。</translation>
    </message>
    <message>
        <source>No diagnosis was proven, so the credit for the rules is an estimate.</source>
        <translation>没有得到证实的诊断，因此规则部分的得分是估计值。</translation>
    </message>
    <message>
        <source>Meadow could not grade this, through no fault of the student&apos;s: %1</source>
        <translation>Meadow 无法为这份作业评分，这不是学生的错：%1</translation>
    </message>
    <message>
        <source>This is a HugLife trace, and the class is graded on transcripts.</source>
        <translation>这是 HugLife 跟踪记录，而这个班级按运行记录评分。</translation>
    </message>
    <message>
        <source>Nothing in these files could be credited as what was set: %1</source>
        <translation>这些文件里没有可以按作业要求计分的内容：%1</translation>
    </message>
    <message>
        <source>The class was scored under %1, the edition of your lab.</source>
        <translation>全班按 %1 评分，即你的实验包的版本。</translation>
    </message>
    <message>
        <source>The class was scored under %1, the edition that fits the most students.</source>
        <translation>全班按 %1 评分，即与最多学生相符的版本。</translation>
    </message>
    <message>
        <source>This is source code with no output. It gets a mark when the programs are run.</source>
        <translation>这是没有输出的源代码。运行程序后才会得到成绩。</translation>
    </message>
</context>
<context>
    <name>meadow::BookmarkBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has %n bookmark(s). Press Next to begin.</source>
        <translation>
            <numerusform>本课程有 %n 个书签。点击“下一个”开始。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::BookmarkController</name>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>What should the class notice here?</source>
        <translation>这里要让学生注意什么？</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Edit the Note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Remove the Bookmark</source>
        <translation>删除书签</translation>
    </message>
</context>
<context>
    <name>meadow::BoundaryRunMessages</name>
    <message>
        <source>Warning: your program fails with a seed beyond 32 bits, as in the run %1. Java&apos;s Random takes a long.</source>
        <translation>警告：种子超过 32 位时你的程序会出错，例如运行 %1。Java 的 Random 接受 long。</translation>
    </message>
    <message>
        <source>Warning: your program fails with a negative seed, as in the run %1.</source>
        <translation>警告：种子为负数时你的程序会出错，例如运行 %1。</translation>
    </message>
    <message>
        <source>Warning: your program fails when the seed is omitted. The handout suggests making it optional.</source>
        <translation>警告：省略种子时你的程序会出错。作业说明建议把它设为可选。</translation>
    </message>
    <message>
        <source>Warning: when the seed is omitted, your program starts from the same world each time. The handout asks for a different one.</source>
        <translation>警告：省略种子时，你的程序每次都从同一个世界开始。作业说明要求每次都不同。</translation>
    </message>
    <message>
        <source>A 64-bit seed, a negative seed and an omitted seed were tried too, and work.</source>
        <translation>还尝试了 64 位种子、负数种子和省略种子，均正常。</translation>
    </message>
    <message>
        <source>Warning: your program fails with 0 cycles, as in the run %1. It should print only the start.</source>
        <translation>警告：你的程序在 0 个周期时出错，例如运行 %1。它应当只打印初始状态。</translation>
    </message>
</context>
<context>
    <name>meadow::BubblewrapSandbox</name>
    <message>
        <source>Students&apos; programs run only in a sandbox, and bubblewrap (bwrap) is not installed. Install it, or turn the sandbox off at your own risk.</source>
        <translation>学生的程序只在沙箱中运行，但 bubblewrap（bwrap）未安装。请安装它，或关闭沙箱并自行承担风险。</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>Students&apos; programs run only in a sandbox, and none can be made on this machine (%1). Turn the sandbox off at your own risk.</source>
        <translation>学生的程序只在沙箱中运行，但这台计算机无法创建沙箱（%1）。可以关闭沙箱，风险自负。</translation>
    </message>
</context>
<context>
    <name>meadow::BufferedWriter</name>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
</context>
<context>
    <name>meadow::BuiltinRegistry</name>
    <message>
        <source>Every Rule of Foxes, Rabbits and Grass</source>
        <translation>狐狸、兔子和草的每条规则</translation>
    </message>
    <message>
        <source>Every Rule of HugLife</source>
        <translation>HugLife 的每条规则</translation>
    </message>
</context>
<context>
    <name>meadow::CellHistoryModel</name>
    <message>
        <source>Cycle %1: %2</source>
        <translation>周期 %1：%2</translation>
    </message>
</context>
<context>
    <name>meadow::CellHistoryView</name>
    <message>
        <source>History
of %1</source>
        <translation>%1
的历史</translation>
    </message>
</context>
<context>
    <name>meadow::CellType</name>
    <message>
        <source>empty square</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>empty squares</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is a count and %2 is a species name, as in &quot;3 foxes&quot;.</extracomment>
        <translation>%1格%2</translation>
    </message>
</context>
<context>
    <name>meadow::ChangesModel</name>
    <message>
        <source>%1 Then the square was painted over.</source>
        <translation>%1随后这个格子被绘制覆盖。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>In shorthand</source>
        <translation>简写</translation>
    </message>
</context>
<context>
    <name>meadow::ChangesPane</name>
    <message>
        <source>Which changes to list</source>
        <translation>要列出的变化</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>全部变化</translation>
    </message>
    <message>
        <source>Nothing has changed yet in cycle 0</source>
        <translation>周期 0 还没有任何变化</translation>
    </message>
    <message numerus="yes">
        <source>This rule decided %Ln time(s) in cycle %1</source>
        <translation>
            <numerusform>这条规则在周期 %1 触发了 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tic(s) in cycle %1</source>
        <translation>
            <numerusform>周期 %1 有 %Ln 个回合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in cycle %1; the nearest are listed</source>
        <translation>
            <numerusform>周期 %1 有 %Ln 处变化；仅列出距离最近的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in cycle %1</source>
        <translation>
            <numerusform>周期 %1 有 %Ln 处变化</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ChartLegend</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A species name and its value: &quot;Foxes: 12&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>meadow::CheckSession</name>
    <message>
        <source>Choose the folder that holds your program.</source>
        <translation>请选择你的程序所在的文件夹。</translation>
    </message>
    <message>
        <source>Type the command that runs your program, such as &quot;java Simulation&quot;.</source>
        <translation>请输入运行你的程序的命令，例如“java Simulation”。</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>没有文件夹“%1”。</translation>
    </message>
</context>
<context>
    <name>meadow::CheckToolBar</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>nothing to build</source>
        <translation>无需构建</translation>
    </message>
    <message>
        <source>It gets the size, the cycles and the seed as arguments, or in place of {size}, {cycles} and {seed}.</source>
        <translation>大小、周期数和种子会作为参数传给它，或替换其中的 {size}、{cycles} 和 {seed}。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Again when files change</source>
        <translation>文件变化时重新检查</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Program</source>
        <translation>选择程序所在的文件夹</translation>
    </message>
    <message>
        <source>This is a HugLife lab. Its creatures are compiled and tested in a copy.</source>
        <translation>这是一个 HugLife 实验包。其中的生物会在副本中编译和测试。</translation>
    </message>
    <message>
        <source>as in {world} {cycles}\n</source>
        <translation>例如 {world} {cycles}\n</translation>
    </message>
    <message>
        <source>jar files of course libraries</source>
        <translation>课程库的 jar 文件</translation>
    </message>
    <message>
        <source>Standard &amp;input</source>
        <translation>标准输入(&amp;I)</translation>
    </message>
    <message>
        <source>Class &amp;path</source>
        <translation>类路径(&amp;P)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>meadow::ClassFileStore</name>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>无法读取文件夹：%1。</translation>
    </message>
    <message>
        <source>The name of &quot;%1&quot; is in an encoding that cannot be read. Rename it, or grade the zip itself.</source>
        <translation>“%1”的名称使用了无法读取的编码。请重命名，或直接对 zip 文件评分。</translation>
    </message>
    <message>
        <source>The name is in an encoding that cannot be read.</source>
        <translation>名称使用了无法读取的编码。</translation>
    </message>
    <message>
        <source>The folder has more than the limit of %L1 files.</source>
        <translation>文件夹中的文件数超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 GB.</source>
        <translation>压缩包解压后超过了 %1 GB 的上限。</translation>
    </message>
    <message>
        <source>Links and special files are not read.</source>
        <translation>不读取链接和特殊文件。</translation>
    </message>
</context>
<context>
    <name>meadow::CommonSchema</name>
    <message>
        <source>The name must be at most 60 letters, digits, spaces and hyphens.</source>
        <translation>名称只能包含字母、数字、空格和连字符，最多 60 个字符。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>复数形式</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>A name starts with a letter, and has at most 32 letters, digits, spaces and hyphens.</source>
        <translation>名称以字母开头，只能包含字母、数字、空格和连字符，最多 32 个字符。</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>A symbol is one letter from A to Z, or one of . * @ % $ ~ ^ _</source>
        <translation>符号是 A 到 Z 中的一个字母，或以下字符之一：. * @ % $ ~ ^ _</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>A colour is written as &quot;#D55E00&quot;.</source>
        <translation>颜色的写法形如 &quot;#D55E00&quot;。</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>wolf</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>badger</source>
        <translation>獾</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>鹿</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>jaguar</source>
        <translation>美洲豹</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>plip</source>
        <translation>plip</translation>
    </message>
    <message>
        <source>clorus</source>
        <translation>clorus</translation>
    </message>
    <message>
        <source>square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图案</translation>
    </message>
</context>
<context>
    <name>meadow::CompareController</name>
    <message>
        <source>Choose the Lab&apos;s huglife Folder</source>
        <translation>选择实验包的 huglife 文件夹</translation>
    </message>
    <message>
        <source>The Tracer Was Saved</source>
        <translation>跟踪器已保存</translation>
    </message>
</context>
<context>
    <name>meadow::CompareToolBar</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>size cycles seed</source>
        <translation>大小 周期数 种子</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Detect the assignment</source>
        <translation>自动识别作业</translation>
    </message>
    <message>
        <source>The size, the cycles and the seed. For an output with only its first and last grids, just the cycles.</source>
        <translation>大小、周期数和种子。如果输出只有第一个和最后一个网格，只填周期数即可。</translation>
    </message>
    <message>
        <source>Choose the World That the Output Starts From</source>
        <translation>选择输出的起始世界</translation>
    </message>
    <message>
        <source>Detected: %1</source>
        <translation>已识别：%1</translation>
    </message>
    <message>
        <source>The number of cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>HugLife, in the lab&apos;s own edition</source>
        <translation>HugLife（按该实验自己的版本）</translation>
    </message>
    <message>
        <source>Diagnosed rules</source>
        <translation>诊断出的规则</translation>
    </message>
</context>
<context>
    <name>meadow::CompareWindow</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Previous Error</source>
        <translation>上一个错误</translation>
    </message>
    <message>
        <source>Next Error</source>
        <translation>下一个错误</translation>
    </message>
    <message>
        <source>Open as Rules</source>
        <translation>作为规则打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>检查程序</translation>
    </message>
    <message>
        <source>Running your program…</source>
        <translation>正在运行你的程序…</translation>
    </message>
    <message>
        <source>Compare: %1</source>
        <translation>比较：%1</translation>
    </message>
    <message>
        <source>The strong lines are your output. The faint lines, and the numbers in brackets, are the reference.</source>
        <translation>深色线是你的输出。浅色线和括号中的数字是参考结果。</translation>
    </message>
    <message>
        <source>Drop your program&apos;s output here, paste it, or open it. Or have Meadow run the program.

A name such as 10_1_765.txt tells Meadow the size, the cycles and the seed.
Several runs together give a surer diagnosis. For HugLife, give it a trace.</source>
        <translation>把程序的输出拖到这里，或者粘贴、打开它。也可以让 Meadow 运行程序。

文件名形如 10_1_765.txt 时，Meadow 能从中得知大小、周期数和种子。
同时提供多次运行，诊断会更可靠。HugLife 请提供跟踪记录。</translation>
    </message>
    <message>
        <source>Open a Student&apos;s Output</source>
        <translation>打开学生的输出</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
</context>
<context>
    <name>meadow::ComparisonPhrases</name>
    <message>
        <source>%1, %2</source>
        <comment>a list of nouns</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 square of %2</source>
        <translation>%1格%2</translation>
    </message>
    <message>
        <source>%1 squares of %2</source>
        <translation>%1格%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count of animals: 3 foxes</comment>
        <translation>%1只%2</translation>
    </message>
    <message>
        <source>there is no %1 nearby</source>
        <translation>附近没有%1</translation>
    </message>
    <message>
        <source>there are no %1 nearby</source>
        <translation>附近没有%1</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>新%1</translation>
    </message>
    <message>
        <source>a new %1</source>
        <translation>新%1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a list of nouns</comment>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>a list of alternatives</comment>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>fewer than %1</source>
        <translation>少于%1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>小于%1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多为%1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>恰好为%1</translation>
    </message>
    <message>
        <source>any number other than %1</source>
        <translation>%1以外的任何数</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少为%1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>大于%1</translation>
    </message>
    <message>
        <source>squares of %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 combined</source>
        <extracomment>%1 is a list of species, such as &quot;badgers and foxes&quot;.</extracomment>
        <translation>%1加起来</translation>
    </message>
    <message>
        <source>fewer %1 than %2</source>
        <translation>%1比%2少</translation>
    </message>
    <message>
        <source>at most as many %1 as %2</source>
        <translation>%1至多和%2一样多</translation>
    </message>
    <message>
        <source>exactly as many %1 as %2</source>
        <translation>%1和%2一样多</translation>
    </message>
    <message>
        <source>either more or fewer %1 than %2</source>
        <translation>%1比%2多或少</translation>
    </message>
    <message>
        <source>at least as many %1 as %2</source>
        <translation>%1至少和%2一样多</translation>
    </message>
    <message>
        <source>more %1 than %2</source>
        <translation>%1比%2多</translation>
    </message>
    <message>
        <source>fewer than twice as many %1 as %2</source>
        <translation>%1少于%2的两倍</translation>
    </message>
    <message>
        <source>at most twice as many %1 as %2</source>
        <translation>%1至多是%2的两倍</translation>
    </message>
    <message>
        <source>exactly twice as many %1 as %2</source>
        <translation>%1恰好是%2的两倍</translation>
    </message>
    <message>
        <source>either more or fewer than twice as many %1 as %2</source>
        <translation>%1多于或少于%2的两倍</translation>
    </message>
    <message>
        <source>at least twice as many %1 as %2</source>
        <translation>%1至少是%2的两倍</translation>
    </message>
    <message>
        <source>more than twice as many %1 as %2</source>
        <translation>%1多于%2的两倍</translation>
    </message>
    <message>
        <source>fewer than %3 times as many %1 as %2</source>
        <translation>%1少于%2的%3倍</translation>
    </message>
    <message>
        <source>at most %3 times as many %1 as %2</source>
        <translation>%1至多是%2的%3倍</translation>
    </message>
    <message>
        <source>exactly %3 times as many %1 as %2</source>
        <translation>%1恰好是%2的%3倍</translation>
    </message>
    <message>
        <source>either more or fewer than %3 times as many %1 as %2</source>
        <translation>%1多于或少于%2的%3倍</translation>
    </message>
    <message>
        <source>at least %3 times as many %1 as %2</source>
        <translation>%1至少是%2的%3倍</translation>
    </message>
    <message>
        <source>more than %3 times as many %1 as %2</source>
        <translation>%1多于%2的%3倍</translation>
    </message>
    <message>
        <source>the number of %1 nearby</source>
        <translation>附近%1的数量</translation>
    </message>
    <message>
        <source>its age</source>
        <translation>它的年龄</translation>
    </message>
    <message>
        <source>its energy</source>
        <translation>它的能量</translation>
    </message>
    <message>
        <source>the random number</source>
        <translation>随机数</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <extracomment>%1 is a factor, and %2 is such as &quot;its age&quot;.</extracomment>
        <translation>%2的%1倍</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1减去%2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1加上%2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1小于%2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1至多为%2</translation>
    </message>
    <message>
        <source>%1 is exactly %2</source>
        <translation>%1恰好为%2</translation>
    </message>
    <message>
        <source>%1 is different from %2</source>
        <translation>%1大于或小于%2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1至少为%2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1大于%2</translation>
    </message>
</context>
<context>
    <name>meadow::ConditionDelegate</name>
    <message>
        <source>Drag sideways to change this number. Alt+Up and Alt+Down change it too, and Alt+Left and Alt+Right choose another number of the rule.</source>
        <translation>左右拖动可改变这个数。也可以按 Alt+上、Alt+下来改变它，按 Alt+左、Alt+右选择规则中的另一个数。</translation>
    </message>
</context>
<context>
    <name>meadow::ConditionDescriber</name>
    <message>
        <source>an earlier rule applies</source>
        <translation>前面有规则成立</translation>
    </message>
    <message>
        <source>no earlier rule applies</source>
        <translation>前面的规则都不成立</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>clauses</comment>
        <translation>%1且%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>clauses</comment>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>clauses</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1，并且%2</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1，或者%2</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>there are %1 nearby</source>
        <extracomment>%1 is a ratio phrase, such as &quot;more foxes than rabbits&quot;.</extracomment>
        <translation>附近的%1</translation>
    </message>
    <message>
        <source>fewer than %1 are nearby</source>
        <translation>附近少于%1</translation>
    </message>
    <message>
        <source>at most %1 is nearby</source>
        <translation>附近至多有%1</translation>
    </message>
    <message>
        <source>at most %1 are nearby</source>
        <translation>附近至多有%1</translation>
    </message>
    <message>
        <source>exactly %1 is nearby</source>
        <translation>附近恰好有%1</translation>
    </message>
    <message>
        <source>exactly %1 are nearby</source>
        <translation>附近恰好有%1</translation>
    </message>
    <message>
        <source>there is some %1 nearby</source>
        <translation>附近有%1</translation>
    </message>
    <message>
        <source>at least %1 is nearby</source>
        <translation>附近至少有%1</translation>
    </message>
    <message>
        <source>at least %1 are nearby</source>
        <translation>附近至少有%1</translation>
    </message>
    <message>
        <source>a random draw with %1% probability succeeds</source>
        <translation>概率为%1%的随机事件发生</translation>
    </message>
</context>
<context>
    <name>meadow::ConditionParser</name>
    <message>
        <source>Expected &quot;and&quot;, &quot;or&quot; or the end of the condition.</source>
        <translation>此处应为“and”、“or”或条件的结尾。</translation>
    </message>
    <message>
        <source>A condition can be nested at most %1 deep.</source>
        <translation>条件最多只能嵌套 %1 层。</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>缺少右括号。</translation>
    </message>
    <message>
        <source>Expected a comparison: one of &lt;, &lt;=, ==, !=, &gt;= and &gt;.</source>
        <translation>此处应为比较运算符：&lt;、&lt;=、==、!=、&gt;= 或 &gt;。</translation>
    </message>
    <message>
        <source>One side of a multiplication must be a plain number.</source>
        <translation>乘法必须有一边是常数。</translation>
    </message>
    <message>
        <source>A number in a condition can be at most %1.</source>
        <translation>条件中的数不能大于 %1。</translation>
    </message>
    <message>
        <source>After # comes what to count.</source>
        <translation># 后面要写计数的对象。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. To count neighbours, write #%1.</source>
        <translation>此处无法识别“%1”。要统计邻居，请写 #%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Did you mean &quot;%2&quot;?</source>
        <translation>此处无法识别“%1”。你是想写“%2”吗？</translation>
    </message>
    <message>
        <source>Expected a number or a count of neighbours, which starts with #.</source>
        <translation>此处应为一个数，或以 # 开头的邻居计数。</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureHistoryModel</name>
    <message>
        <source>The story goes on, but is not told beyond this.</source>
        <translation>它的一生还在继续，但后面的经历不再列出。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Energy afterwards</source>
        <translation>之后的能量</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureHistoryPane</name>
    <message>
        <source>Life story</source>
        <translation>一生经历</translation>
    </message>
    <message>
        <source>The life of %1</source>
        <translation>%1 的一生</translation>
    </message>
    <message>
        <source>The life of %1, born to %2 in cycle %3</source>
        <translation>%1 的一生（在周期 %3 由 %2 所生）</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureProbe</name>
    <message>
        <source>Checking a HugLife lab needs a JDK, and java is not on the PATH.</source>
        <translation>检查 HugLife 实验包需要 JDK，但 PATH 中没有 java。</translation>
    </message>
    <message>
        <source>A lab goes only with HugLife&apos;s rules.</source>
        <translation>实验包只能与 HugLife 的规则搭配使用。</translation>
    </message>
    <message>
        <source>The lab&apos;s simulator is that of the edition %1, so those rules were used.</source>
        <translation>实验包的模拟器属于 %1 版本，因此使用了该版本的规则。</translation>
    </message>
    <message>
        <source>No trace was written, because the tracer does not compile with this lab.</source>
        <translation>没有写出跟踪记录，因为跟踪器无法与这个实验包一起编译。</translation>
    </message>
</context>
<context>
    <name>meadow::CreatureSourceMessages</name>
    <message>
        <source>%1 and %2 differ, and either may be the %3. Keep the one that counts.</source>
        <translation>%1 和 %2 不同，两者都可能是 %3。请只保留有效的那个。</translation>
    </message>
</context>
<context>
    <name>meadow::CycleRangeEdit</name>
    <message>
        <source>&amp;First cycle</source>
        <translation>起始周期(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last cycle</source>
        <translation>结束周期(&amp;L)</translation>
    </message>
</context>
<context>
    <name>meadow::DensityDialog</name>
    <message>
        <source>Random World</source>
        <translation>随机世界</translation>
    </message>
    <message>
        <source>How much of the world does each take at the start?</source>
        <translation>开始时，每一种各占世界的多大比例？</translation>
    </message>
    <message>
        <source>That is more than the whole world.</source>
        <translation>总和超过了整个世界。</translation>
    </message>
    <message>
        <source>That leaves %L1% empty.</source>
        <translation>剩余 %L1% 为空。</translation>
    </message>
</context>
<context>
    <name>meadow::Document</name>
    <message>
        <source>Change the Start</source>
        <translation>更改初始状态</translation>
    </message>
    <message numerus="yes">
        <source>At this size, what stands on %Ln square(s) of the world is left out.</source>
        <translation>
            <numerusform>在这个大小下，世界中有 %Ln 个格子的内容会被舍去。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bookmarks were written for another start, so their notes may no longer fit.</source>
        <translation>书签是为另一个初始状态写的，其备注可能不再适用。</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>A new future starts here, so what was painted in later cycles is gone. Undo brings it back.</source>
        <translation>世界从这里重新演化，因此在之后的周期中绘制的内容已被清除。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>meadow::DocumentLoader</name>
    <message>
        <source>This world runs under the rules &quot;%1&quot;.</source>
        <translation>这个世界按规则“%1”运行。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
</context>
<context>
    <name>meadow::EditController</name>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Resize the World</source>
        <translation>调整世界大小</translation>
    </message>
    <message>
        <source>The world as it is now becomes the start of a run of this size:</source>
        <translation>当前的世界将成为一次运行的初始状态，其大小为：</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Paste a Grid</source>
        <translation>粘贴网格</translation>
    </message>
    <message>
        <source>The run starts over from this world, as cycle 0.</source>
        <translation>运行将以这个世界为周期 0 重新开始。</translation>
    </message>
</context>
<context>
    <name>meadow::EditableTable</name>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>双击单元格即可修改。</translation>
    </message>
</context>
<context>
    <name>meadow::EditionSelectionMessages</name>
    <message>
        <source>Under the rules &quot;%1&quot;, another edition of the assignment, this would match.</source>
        <translation>按规则“%1”（这项作业的另一个版本），结果是一致的。</translation>
    </message>
    <message numerus="yes">
        <source>Under the rules &quot;%1&quot;, another edition of the assignment, there would be only %n finding(s).</source>
        <translation>
            <numerusform>按规则“%1”（这项作业的另一个版本），只会发现 %n 个问题。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ExampleFactory</name>
    <message>
        <source>Handout: First Example (5 3 12349893)</source>
        <translation>作业说明：第一个示例（5 3 12349893）</translation>
    </message>
    <message>
        <source>Handout: Second Example (10 1 765)</source>
        <translation>作业说明：第二个示例（10 1 765）</translation>
    </message>
    <message>
        <source>Handout: A Rabbit Dies of Old Age (7 4 397983435)</source>
        <translation>作业说明：兔子老死（7 4 397983435）</translation>
    </message>
    <message>
        <source>A Larger Meadow (30 200 1)</source>
        <translation>更大的草地（30 200 1）</translation>
    </message>
    <message>
        <source>HugLife: The Sample Creature (samplesolo)</source>
        <translation>HugLife：示例生物（samplesolo）</translation>
    </message>
    <message>
        <source>HugLife: Plips Fill the World (sampleplip)</source>
        <translation>HugLife：Plip 占满世界（sampleplip）</translation>
    </message>
    <message>
        <source>HugLife: Plips and Cloruses (strugggz)</source>
        <translation>HugLife：Plip 与 Clorus（strugggz）</translation>
    </message>
</context>
<context>
    <name>meadow::ExperimentController</name>
    <message>
        <source>Open a Run of the Experiment</source>
        <translation>打开实验中的一次运行</translation>
    </message>
</context>
<context>
    <name>meadow::ExperimentWindow</name>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>One run cannot say whether a species survives. Run many seeds of the workbench&apos;s world,
and see how the answer changes with the size or with a number in the rules.</source>
        <translation>仅凭一次运行，无法判断物种能否存活。用多个种子运行工作台中的世界，
看看答案如何随大小或规则中的某个数而变化。</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>变量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;over</source>
        <translation>取值(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Seeds</source>
        <translation>种子数(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ycles</source>
        <translation>周期数(&amp;Y)</translation>
    </message>
    <message>
        <source>Nothing but the seed</source>
        <translation>只改变种子</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>The experiment was cancelled.</source>
        <translation>实验已取消。</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>无第二个参数</translation>
    </message>
    <message>
        <source>Export C&amp;hart…</source>
        <translation>导出图表(&amp;H)…</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>&amp;and</source>
        <extracomment>Continues &quot;Vary ... over ...&quot; with a second parameter.</extracomment>
        <translation>以及(&amp;A)</translation>
    </message>
    <message>
        <source>over</source>
        <translation>取值</translation>
    </message>
</context>
<context>
    <name>meadow::ExplanationDocument</name>
    <message>
        <source>These are rules %L1 to %L2, of %L3.</source>
        <translation>这是第 %L1 到 %L2 条规则，共 %L3 条。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Not tested.</source>
        <translation>未判断。</translation>
    </message>
</context>
<context>
    <name>meadow::ExplanationPane</name>
    <message>
        <source>F&amp;ollow This Creature</source>
        <translation>跟随这个生物(&amp;O)</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
</context>
<context>
    <name>meadow::ExplanationView</name>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
</context>
<context>
    <name>meadow::ExportController</name>
    <message>
        <source>Cycle %1 is too large for the clipboard. Export it to a file instead.</source>
        <translation>周期 %1 太大，无法放入剪贴板。请改为导出到文件。</translation>
    </message>
    <message>
        <source>Cycle %1 was copied.</source>
        <translation>已复制周期 %1。</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; was copied.</source>
        <translation>已复制命令“%1”。</translation>
    </message>
    <message>
        <source>Export for the Original Lab</source>
        <translation>为原版实验包导出</translation>
    </message>
    <message>
        <source>The lab&apos;s files cannot hold all of this world.</source>
        <translation>实验包的文件无法完整保存这个世界。</translation>
    </message>
    <message>
        <source>&amp;Export the Rest…</source>
        <translation>导出其余部分(&amp;E)…</translation>
    </message>
    <message>
        <source>Export World</source>
        <translation>导出世界</translation>
    </message>
    <message>
        <source>Export Rules</source>
        <translation>导出规则</translation>
    </message>
    <message>
        <source>%1 was written.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>meadow::ExportDialogBase</name>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>This file will be very large, about %1. Make it anyway?</source>
        <translation>这个文件会非常大，约 %1。仍要生成吗？</translation>
    </message>
    <message>
        <source>It was exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>meadow::ExtinctionPane</name>
    <message>
        <source>Runs in which a species has died out at the end</source>
        <translation>结束时某物种已灭绝的运行</translation>
    </message>
    <message>
        <source>The species of the heat map</source>
        <translation>热图显示的物种</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>灭绝</translation>
    </message>
    <message>
        <source>Heat map of extinction: %1</source>
        <translation>灭绝热图：%1</translation>
    </message>
    <message>
        <source>Runs in which a species has died out by cycle %1</source>
        <translation>到周期 %1 时某物种已灭绝的运行</translation>
    </message>
    <message>
        <source>%1: runs in which the species has died out by cycle %2</source>
        <extracomment>%1 is a species, as in &quot;Foxes&quot;. %2 is the last cycle.</extracomment>
        <translation>%1：到周期 %2 时该物种已灭绝的运行</translation>
    </message>
</context>
<context>
    <name>meadow::FeedbackMessages</name>
    <message>
        <source>Your cycle %1</source>
        <translation>你的周期 %1</translation>
    </message>
    <message>
        <source>What the rules make of your cycle %1</source>
        <translation>按规则由你的周期 %1 得到的结果</translation>
    </message>
    <message>
        <source>What the seed gives</source>
        <translation>由种子得到的结果</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>For</source>
        <translation>评分项</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>The last grid of %1</source>
        <translation>%1 的最后一个网格</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%L1 of 100.</source>
        <translation>%L1 分（满分 100）。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>This submission has no mark yet. Your teacher has to look at it.</source>
        <translation>这份作业还没有成绩，需要老师查看。</translation>
    </message>
</context>
<context>
    <name>meadow::FieldFactory</name>
    <message>
        <source>This must be a number from %1 to %2, not &quot;%3&quot;.</source>
        <translation>此项必须是 %1 到 %2 之间的数，不能是“%3”。</translation>
    </message>
    <message>
        <source>This</source>
        <translation>此项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a choice here. %2</source>
        <translation>此处不能选“%1”。%2</translation>
    </message>
</context>
<context>
    <name>meadow::FigureExportDialog</name>
    <message>
        <source>&amp;On white</source>
        <translation>白色背景(&amp;O)</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>meadow::FileController</name>
    <message>
        <source>%1 (in %2)</source>
        <extracomment>%1 is a file name and %2 is its directory.</extracomment>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Do you want to save your changes as a lesson?</source>
        <translation>要把更改保存为课程吗？</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>This lesson has unfinished changes to its rules. Edit Rules shows them.</source>
        <translation>本课程的规则有未完成的更改，可在“编辑规则”中查看。</translation>
    </message>
    <message>
        <source>The Lesson Has Changed on Disk</source>
        <translation>磁盘上的课程已被更改</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened here. Overwriting it loses those changes.</source>
        <translation>自从在这里打开后，%1 已被另一个程序更改。覆盖它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>The lesson was saved as %1.</source>
        <translation>课程已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>meadow::FileFormat</name>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Meadow lessons (*.meadow)</source>
        <translation>Meadow 课程 (*.meadow)</translation>
    </message>
    <message>
        <source>Rule files (*.toml)</source>
        <translation>规则文件 (*.toml)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>HugLife worlds (*.world)</source>
        <translation>HugLife 世界 (*.world)</translation>
    </message>
    <message>
        <source>Plain transcript</source>
        <translation>普通运行记录</translation>
    </message>
    <message>
        <source>Annotated transcript</source>
        <translation>带注释的运行记录</translation>
    </message>
    <message>
        <source>Populations as CSV</source>
        <translation>种群数量（CSV）</translation>
    </message>
    <message>
        <source>Trace, a line for each tic</source>
        <translation>跟踪记录（每回合一行）</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Lessons, rules and worlds (*.meadow *.toml *.world *.txt *.rle *.cells)</source>
        <translation>课程、规则和世界 (*.meadow *.toml *.world *.txt *.rle *.cells)</translation>
    </message>
    <message>
        <source>Transcripts and traces (*.txt *.trace *.out *.log)</source>
        <translation>运行记录和跟踪记录 (*.txt *.trace *.out *.log)</translation>
    </message>
    <message>
        <source>Archives (*.zip *.tar *.tgz *.tar.gz)</source>
        <translation>压缩包 (*.zip *.tar *.tgz *.tar.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>meadow::FileUtils</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>The folder %1 could not be made: %2.</source>
        <translation>无法创建文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
</context>
<context>
    <name>meadow::FindingFormatter</name>
    <message>
        <source>Work out by hand what should become of a %1 with the energy %2 beside these: %3.</source>
        <translation>动手算一算：能量为 %2 的 %1 在这些邻居旁边应该怎样：%3。</translation>
    </message>
    <message>
        <source>gains nothing</source>
        <translation>不增不减</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>增加 %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>减少 %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>It should aim at an empty square.</source>
        <translation>它应当指向空格子。</translation>
    </message>
    <message>
        <source>It should aim at a %1.</source>
        <translation>它应当指向 %1。</translation>
    </message>
    <message>
        <source>The rules apply in a strict order, and the first that holds decides. Are your tests in that order, with the same comparisons?</source>
        <translation>规则有严格的先后顺序，由第一条成立的规则决定。你的判断是按这个顺序写的吗？比较方式也一样吗？</translation>
    </message>
    <message>
        <source>Your %1&apos;s name is &quot;%2&quot;, and should be exactly &quot;%3&quot;.</source>
        <translation>你的 %1 的名称是“%2”，应与“%3”完全一致。</translation>
    </message>
    <message>
        <source>Creatures know each other only by this name. What do you pass to the constructor of Creature?</source>
        <translation>生物之间只靠这个名称互相识别。你给 Creature 的构造方法传了什么？</translation>
    </message>
    <message>
        <source>A %1&apos;s energy is not a number (NaN).</source>
        <translation>%1 的能量不是一个数（NaN）。</translation>
    </message>
    <message>
        <source>Does one of your formulas divide zero by zero?</source>
        <translation>你的某个公式里是不是出现了零除以零？</translation>
    </message>
    <message>
        <source>A %1&apos;s energy changes inside chooseAction, from %2 to %3. Choosing should change nothing.</source>
        <translation>%1 的能量在 chooseAction 中从 %2 变成了 %3。选择动作时不应改变任何东西。</translation>
    </message>
    <message>
        <source>The world calls move, stay, attack or replicate for you, after you have chosen. Do you call them as well?</source>
        <translation>你选好动作后，世界会替你调用 move、stay、attack 或 replicate。你是不是自己也调用了？</translation>
    </message>
    <message>
        <source>A %1&apos;s %2 %3, but by the rules it %4 (its energy went from %5 to %6).</source>
        <extracomment>%2 is &quot;move&quot;, &quot;stay&quot; or &quot;attack&quot;. %3 and %4 are energy changes such as &quot;gains 0.2&quot;.</extracomment>
        <translation>%1 的 %2 使能量%3，但按规则应当%4（能量从 %5 变为 %6）。</translation>
    </message>
    <message>
        <source>Compare the number in your %1 method with the handout&apos;s, its sign and any limit included.</source>
        <translation>把你的 %1 方法中的数与作业说明对照一下，正负号和限值也要看。</translation>
    </message>
    <message>
        <source>A %1&apos;s energy goes above %2, to %3. It should stop at %2.</source>
        <translation>%1 的能量超过了 %2，达到 %3。它最高只应到 %2。</translation>
    </message>
    <message>
        <source>A %1&apos;s energy goes below %2, to %3. In these rules it should stop at %2.</source>
        <translation>%1 的能量低于 %2，降到了 %3。按这套规则，它最低只应到 %2。</translation>
    </message>
    <message>
        <source>After each change of energy, is the limit applied?</source>
        <translation>每次能量变化后，都检查限值了吗？</translation>
    </message>
    <message>
        <source>A %1&apos;s energy stops at 0, so it never starves. It should go on to %2.</source>
        <translation>%1 的能量降到 0 就不再下降，所以它永远不会饿死。能量应继续降到 %2。</translation>
    </message>
    <message>
        <source>The world removes a creature whose energy is below 0. Can yours get there?</source>
        <translation>世界会移除能量低于 0 的生物。你的生物能降到 0 以下吗？</translation>
    </message>
    <message>
        <source>Replicating with energy %2 leaves a %1 at %3 and its child at %4. They should have %5 and %6.</source>
        <translation>%1 在能量为 %2 时繁殖，之后自身为 %3，后代为 %4。两者应分别为 %5 和 %6。</translation>
    </message>
    <message>
        <source>No energy is lost or made. In what order do you share it, and is any of it a division of whole numbers?</source>
        <translation>能量既不损失也不增加。你是按什么顺序分配的？其中有没有整数除法？</translation>
    </message>
    <message>
        <source>A %1&apos;s replicate returns the parent itself, and not a new creature.</source>
        <translation>%1 的 replicate 返回的是亲代自身，而不是新的生物。</translation>
    </message>
    <message>
        <source>Parent and child are two objects, each with its own energy.</source>
        <translation>亲代和后代是两个对象，各有自己的能量。</translation>
    </message>
    <message>
        <source>A %1&apos;s replicate returns a %2, and should return a %1.</source>
        <translation>%1 的 replicate 返回了 %2，应该返回 %1。</translation>
    </message>
    <message>
        <source>Which constructor does your replicate method call?</source>
        <translation>你的 replicate 方法调用的是哪个构造方法？</translation>
    </message>
    <message>
        <source>A %1&apos;s colour is wrong: at energy %2 it is %3, and should be %4.</source>
        <translation>%1 的颜色不对：能量为 %2 时颜色是 %3，应为 %4。</translation>
    </message>
    <message>
        <source>Work your formula out by hand for the energies that the handout gives colours for. Is it worked out anew each time?</source>
        <translation>作业说明给出了几个能量对应的颜色，请用你的公式手算一遍。颜色每次都重新计算了吗？</translation>
    </message>
    <message>
        <source>A %1&apos;s colour is that of its energy cut to a whole number: at %2 it is %3, and should be %4.</source>
        <translation>%1 的颜色是按截成整数的能量算出的：能量为 %2 时颜色是 %3，应为 %4。</translation>
    </message>
    <message>
        <source>When does your formula turn into a whole number: before multiplying, or after?</source>
        <translation>你的公式在什么时候转成整数：相乘之前还是之后？</translation>
    </message>
    <message>
        <source>%1.chooseAction() aims its %2 at the wrong square: that one is &quot;%3&quot;.</source>
        <translation>%1.chooseAction() 把 %2 指向了错误的格子：那里是“%3”。</translation>
    </message>
    <message>
        <source>%1.chooseAction() aims its %2 at a square that is not next to it.</source>
        <translation>%1.chooseAction() 把 %2 指向了不相邻的格子。</translation>
    </message>
    <message>
        <source>Which list of neighbours do you pick the direction from?</source>
        <translation>你是从哪个邻居列表中选取方向的？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should happen %L2% of the times that it can, but in your %3 it happened %L4 times in %L5 (%L6%).</source>
        <translation>“%1”在可能发生时应有 %L2% 的概率发生，但在你的 %3 中，%L5 次里发生了 %L4 次（%L6%）。</translation>
    </message>
    <message>
        <source>No single tic is wrong here, but all of them together are too far from chance.</source>
        <translation>单看每个回合都没有错，但合起来看，与应有的概率相差太远。</translation>
    </message>
    <message>
        <source>Is a random number drawn at all, and what is it compared with? Does the creature recognize its enemy&apos;s name?</source>
        <translation>到底有没有抽取随机数？拿它和什么比较？生物认得出天敌的名称吗？</translation>
    </message>
    <message>
        <source>One choice takes one random number, whatever the neighbours are. Is yours drawn inside a loop?</source>
        <translation>无论邻居是什么，一次选择只取一个随机数。你的随机数是在循环里取的吗？</translation>
    </message>
    <message>
        <source>That counts only the choices with exactly %1 among the neighbours.</source>
        <translation>这里只统计邻居中恰好有 %1 时的选择。</translation>
    </message>
    <message>
        <source>That counts only the choices with these neighbours, in any order: %1, %2, %3, %4.</source>
        <translation>这里只统计邻居为以下内容（顺序不限）时的选择：%1、%2、%3、%4。</translation>
    </message>
    <message>
        <source>That counts only the choices with &quot;%1&quot; at the top, &quot;%2&quot; at the bottom, &quot;%3&quot; on the left and &quot;%4&quot; on the right.</source>
        <translation>这里只统计上方为“%1”、下方为“%2”、左侧为“%3”、右侧为“%4”时的选择。</translation>
    </message>
    <message>
        <source>That counts only the choices at an energy of about %1.</source>
        <translation>这里只统计能量约为 %1 时的选择。</translation>
    </message>
    <message>
        <source>The directions of a %1&apos;s %2 are not random. Where these were legal, they were picked this often: %3.</source>
        <translation>%1 的 %2 方向不是随机的。当以下方向可选时，它们被选中的次数为：%3。</translation>
    </message>
    <message>
        <source>Can every entry of your list of directions be picked, the last one too?</source>
        <translation>你的方向列表中，每一项都可能被选中吗？最后一项呢？</translation>
    </message>
    <message>
        <source>Look at how your program decides what becomes of %1. Step back one cycle from the first error, and work that cell out by hand.</source>
        <translation>看看你的程序如何决定%1的变化。从第一个错误往回退一个周期，手算那个单元格。</translation>
    </message>
    <message>
        <source>The rule to read again in the handout is the one behind this: %1</source>
        <translation>请重读作业说明中导致这个结果的规则：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a condition as a clause, and %2 is the same condition in the handout&apos;s shorthand.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>An animal has age 0 in the first cycle in which it is seen. In how many cycles should one be seen, and in how many is yours?</source>
        <translation>动物第一次出现的那个周期，年龄为 0。它应该在几个周期中出现？你的出现了几个周期？</translation>
    </message>
    <message>
        <source>What age does an animal have in the first cycle in which it is seen? Is that the same in every place that makes one?</source>
        <translation>动物第一次出现的那个周期，年龄是多少？每一处创建动物的代码都一样吗？</translation>
    </message>
    <message>
        <source>Does a survivor really grow older, or is it made anew in each cycle? Is its age ever tested?</source>
        <translation>存活下来的动物年龄真的增加了吗，还是每个周期都重新创建？有没有判断过它的年龄？</translation>
    </message>
    <message>
        <source>Does this species share code with the animals, their ageing included?</source>
        <translation>这个物种是否和动物共用了代码，连年龄增长的部分也共用了？</translation>
    </message>
    <message>
        <source>&quot;More than&quot; and &quot;at least&quot; differ only when the two numbers are equal. Which does the handout say?</source>
        <translation>“多于”和“至少”只在两数相等时才有区别。作业说明里写的是哪一个？</translation>
    </message>
    <message>
        <source>Compare each number in your tests with the handout&apos;s.</source>
        <translation>把判断中的每个数与作业说明对照一下。</translation>
    </message>
    <message>
        <source>Must both things be true, or is one enough?</source>
        <translation>是两个条件都必须成立，还是一个就够？</translation>
    </message>
    <message>
        <source>Say your test aloud. Which side is meant to be the larger?</source>
        <translation>把你的判断念出来。哪一边应该更大？</translation>
    </message>
    <message>
        <source>Try your test with small numbers. Which count gets multiplied?</source>
        <translation>用较小的数试试你的判断。该乘的是哪个计数？</translation>
    </message>
    <message>
        <source>Which neighbours does this case depend on, and which does your test count?</source>
        <translation>这种情况取决于哪种邻居？你的判断统计的又是哪种？</translation>
    </message>
    <message>
        <source>How many things does the handout ask for in this case?</source>
        <translation>在这种情况下，作业说明要求满足几个条件？</translation>
    </message>
    <message>
        <source>Does the handout really ask for everything that your test does?</source>
        <translation>你判断的每一项，作业说明真的都要求了吗？</translation>
    </message>
    <message>
        <source>Write the handout&apos;s sentence as a comparison of counts, and hold it beside yours.</source>
        <translation>把作业说明中的那句话写成计数的比较式，再和你的对照。</translation>
    </message>
    <message>
        <source>The test is right. What does your program put on the square when it holds?</source>
        <translation>判断本身是对的。它成立时，你的程序在格子里放了什么？</translation>
    </message>
    <message>
        <source>Tick off the handout&apos;s cases for this species one by one. If they are all there, can an earlier or a later one undo this one?</source>
        <translation>逐条核对作业说明中这个物种的各种情况。如果都写了，前面或后面的某一条会不会抵消这一条？</translation>
    </message>
    <message>
        <source>When two cases both hold, the first in the handout decides. Can a later test of yours overwrite an earlier result?</source>
        <translation>两种情况都成立时，由作业说明中靠前的那一种决定。你后面的判断会不会覆盖前面的结果？</translation>
    </message>
    <message>
        <source>Could a test that is meant for another species apply here too? &quot;And&quot; binds tighter than &quot;or&quot;, so check your brackets.</source>
        <translation>为其他物种写的判断会不会在这里也生效了？“and”的优先级高于“or”，请检查括号。</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Which of your two loops is the outer one, and which index comes first, when you fill and when you print?</source>
        <translation>填充时和打印时，两层循环哪一层在外？哪个下标在前？</translation>
    </message>
    <message>
        <source>Cycle 0 is wrong already, so look at how the world is filled.</source>
        <translation>周期 0 就已经错了，请检查世界是怎样填充的。</translation>
    </message>
    <message>
        <source>Look at the outermost rows and columns.</source>
        <translation>看看最外层的行和列。</translation>
    </message>
    <message>
        <source>Where do your loops begin and end, and what happens to an index that is one too far?</source>
        <translation>你的循环从哪里开始，到哪里结束？下标越界一格时会怎样？</translation>
    </message>
    <message>
        <source>Count the neighbours of the first wrong cell by hand, and have your program print its own counts.</source>
        <translation>手动数一数第一个出错的单元格的邻居，再让程序打印出它自己的计数。</translation>
    </message>
    <message>
        <source>Work out the first wrong cell by hand, once with the old grid, and once with the cells before it changed already.</source>
        <translation>把第一个出错的单元格手算两遍：一遍用旧网格，一遍假定它前面的单元格已经更新。</translation>
    </message>
    <message>
        <source>Rows and columns are swapped: your grids are printed transposed.</source>
        <translation>行和列弄反了：你打印的网格是转置的。</translation>
    </message>
    <message>
        <source>Rows and columns are swapped: the start is filled in column-major order, or the grids are printed transposed.</source>
        <translation>行和列弄反了：初始状态是按列优先的顺序填充的，或者打印的网格是转置的。</translation>
    </message>
    <message>
        <source>Rows and columns are swapped in your step, which goes column by column. The diagnosed rules therefore give your grids transposed.</source>
        <translation>你计算每一步时把行和列弄反了，是逐列进行的。因此，诊断出的规则得到的是你的网格的转置。</translation>
    </message>
    <message>
        <source>Random numbers are spent on the edges, which should take none.</source>
        <translation>边缘也消耗了随机数，但边缘不应抽取随机数。</translation>
    </message>
    <message>
        <source>How many numbers should a world of size 5 draw, and how many does yours?</source>
        <translation>大小为 5 的世界应该抽取多少个数？你的程序抽取了多少个？</translation>
    </message>
    <message>
        <source>A new random number is drawn for each test, but one number should decide a square.</source>
        <translation>每次判断都抽取了新的随机数，但一个格子应该只由一个数决定。</translation>
    </message>
    <message>
        <source>How often is a number drawn for one square that ends up empty?</source>
        <translation>对于最终为空的格子，一共抽取了几次随机数？</translation>
    </message>
    <message>
        <source>The start is drawn with %1, and should be with %2.</source>
        <translation>初始状态是用 %1 抽取的，应该用 %2。</translation>
    </message>
    <message>
        <source>Which kind of number does the handout ask the generator for?</source>
        <translation>作业说明要求生成器给出哪种类型的数？</translation>
    </message>
    <message>
        <source>The edges are not filled as they should be at the start.</source>
        <translation>初始状态中，边缘的填充方式不对。</translation>
    </message>
    <message>
        <source>Where do your loops begin and end?</source>
        <translation>你的循环从哪里开始，到哪里结束？</translation>
    </message>
    <message>
        <source>Your edges stay empty, but they should live like any other square.</source>
        <translation>你的边缘始终为空，但它们应该和其他格子一样参与演化。</translation>
    </message>
    <message>
        <source>Your edges come alive, but they should stay empty.</source>
        <translation>你的边缘出现了生命，但它们应该始终为空。</translation>
    </message>
    <message>
        <source>Your edges do not wrap around, but they should.</source>
        <translation>你的边缘没有首尾相接，但它们应该相接。</translation>
    </message>
    <message>
        <source>Your world wraps around at its edges, which it should not.</source>
        <translation>你的世界在边缘处首尾相接，但不应如此。</translation>
    </message>
    <message>
        <source>A cell counts itself among its neighbours, which it should not.</source>
        <translation>单元格把自己也算作了邻居，但不应如此。</translation>
    </message>
    <message>
        <source>A cell does not count itself, but in these rules it should.</source>
        <translation>单元格没有把自己计算在内，但按这套规则应该计入。</translation>
    </message>
    <message>
        <source>How many squares do your loops over the neighbours visit?</source>
        <translation>你遍历邻居的循环访问了多少个格子？</translation>
    </message>
    <message>
        <source>Some neighbours are left out of the count: %1.</source>
        <translation>计数时漏掉了一些邻居：%1。</translation>
    </message>
    <message>
        <source>Some squares are counted that are no neighbours: %1.</source>
        <translation>有些不是邻居的格子也被计入了：%1。</translation>
    </message>
    <message>
        <source>Does each loop over the neighbours include its last value? Does the test that skips the cell itself skip more?</source>
        <translation>遍历邻居的每层循环都包含最后一个值吗？用来跳过单元格自身的判断，是否还跳过了别的格子？</translation>
    </message>
    <message>
        <source>Your cells all change together, but in these rules they change one by one.</source>
        <translation>你的单元格是同时更新的，但按这套规则应该逐个更新。</translation>
    </message>
    <message>
        <source>Your cells are updated in place: each sees neighbours that have changed already, but all should change together.</source>
        <translation>你的单元格是原地更新的：每个单元格都会看到已经变化的邻居，但所有单元格应该同时更新。</translation>
    </message>
    <message>
        <source>Which grid do you read neighbours from, and which do you write to?</source>
        <translation>你从哪个网格读取邻居，又写入哪个网格？</translation>
    </message>
    <message>
        <source>From cycle 2 on, your cells are updated in place: after the first step, your two grids are one and the same.</source>
        <translation>从周期 2 起，你的单元格是原地更新的：第一步之后，你的两个网格成了同一个。</translation>
    </message>
    <message>
        <source>After a step, does the old grid become a copy of the new one, or just another name for it?</source>
        <translation>每一步之后，旧网格是成为新网格的副本，还是只成了它的别名？</translation>
    </message>
    <message>
        <source>Your world never changes: every cycle prints the same grid.</source>
        <translation>你的世界从不变化：每个周期打印的网格都一样。</translation>
    </message>
    <message>
        <source>Is the next cycle worked out at all?</source>
        <translation>到底有没有计算下一个周期？</translation>
    </message>
    <message>
        <source>Which grid do you print: the one that you have just filled, or the old one?</source>
        <translation>你打印的是哪个网格：刚填好的，还是旧的？</translation>
    </message>
    <message>
        <source>Your program takes a step before it prints its first grid. Name the run, and Meadow can tell.</source>
        <translation>你的程序在打印第一个网格之前先计算了一步。指定是哪次运行，Meadow 就能确定。</translation>
    </message>
    <message>
        <source>The seed is ignored.</source>
        <translation>种子被忽略了。</translation>
    </message>
    <message>
        <source>The start is drawn wrongly.</source>
        <translation>初始状态的抽取方式不对。</translation>
    </message>
    <message>
        <source>Some %1 go wrong in a way that no simple rule explains.</source>
        <translation>有些%1的结果不对，而且无法用简单的规则解释。</translation>
    </message>
    <message>
        <source>The printed ages are wrong.</source>
        <translation>打印出的年龄有误。</translation>
    </message>
    <message>
        <source>Only late cycles are printed, and they are wrong.</source>
        <translation>只打印了靠后的周期，而且它们不对。</translation>
    </message>
    <message>
        <source>The last grid is wrong.</source>
        <translation>最后一个网格有误。</translation>
    </message>
    <message>
        <source>The world has the wrong size.</source>
        <translation>世界的大小不对。</translation>
    </message>
    <message>
        <source>The number of cycles is wrong.</source>
        <translation>周期数不对。</translation>
    </message>
    <message>
        <source>Part of the output cannot be read as grids.</source>
        <translation>部分输出无法读取为网格。</translation>
    </message>
    <message>
        <source>There is no complete grid.</source>
        <translation>没有完整的网格。</translation>
    </message>
    <message>
        <source>The headers are not the handout&apos;s.</source>
        <translation>标题行与作业说明不符。</translation>
    </message>
    <message>
        <source>Headers are missing.</source>
        <translation>缺少标题行。</translation>
    </message>
    <message>
        <source>The cycles are numbered wrongly.</source>
        <translation>周期的编号不对。</translation>
    </message>
    <message>
        <source>The first cycle has the wrong number.</source>
        <translation>第一个周期的编号不对。</translation>
    </message>
    <message>
        <source>Blank lines are missing.</source>
        <translation>缺少空行。</translation>
    </message>
    <message>
        <source>Other text stands among the cycles.</source>
        <translation>周期之间夹有其他文本。</translation>
    </message>
    <message>
        <source>The cells are set apart.</source>
        <translation>单元格之间有间隔。</translation>
    </message>
    <message>
        <source>Rows have more than their cells.</source>
        <translation>行中除单元格外还有其他内容。</translation>
    </message>
    <message>
        <source>The output has colour codes.</source>
        <translation>输出中含有颜色代码。</translation>
    </message>
    <message>
        <source>The letters are not the handout&apos;s.</source>
        <translation>字母与作业说明不符。</translation>
    </message>
    <message>
        <source>Empty squares are printed as spaces.</source>
        <translation>空格子被打印成了空格。</translation>
    </message>
    <message>
        <source>Two files have each other&apos;s names.</source>
        <translation>两个文件的文件名弄反了。</translation>
    </message>
    <message>
        <source>The grids are not square.</source>
        <translation>网格不是正方形。</translation>
    </message>
    <message>
        <source>A %1 has the wrong name.</source>
        <translation>%1 的名称不对。</translation>
    </message>
    <message>
        <source>A %1&apos;s energy changes wrongly.</source>
        <translation>%1 的能量变化不对。</translation>
    </message>
    <message>
        <source>A %1 replicates wrongly.</source>
        <translation>%1 的繁殖不对。</translation>
    </message>
    <message>
        <source>A %1 has the wrong colour.</source>
        <translation>%1 的颜色不对。</translation>
    </message>
    <message>
        <source>A %1&apos;s directions are not random.</source>
        <translation>%1 的方向不随机。</translation>
    </message>
    <message>
        <source>%1 throws an exception.</source>
        <translation>%1 抛出了异常。</translation>
    </message>
    <message>
        <source>Other text stands among the tics.</source>
        <translation>回合之间夹有其他文本。</translation>
    </message>
    <message>
        <source>A creature&apos;s class, file or package is misnamed.</source>
        <translation>某个生物的类、文件或包的名称有误。</translation>
    </message>
    <message>
        <source>This shows only in a private run.</source>
        <translation>这只在不公开的运行中出现。</translation>
    </message>
    <message>
        <source>This is a guess, and not proven. %1</source>
        <translation>这只是猜测，尚未证实。%1</translation>
    </message>
    <message>
        <source>This fits, but too few cells show it to be sure; try more runs. %1</source>
        <translation>这与输出相符，但能说明问题的单元格太少，还不能确定；请多试几次运行。%1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>参见 %1。</translation>
    </message>
    <message>
        <source>%1.energy() does not return the constructor&apos;s argument: after new %1(%2) it returns %3.</source>
        <translation>%1.energy() 没有返回构造函数的参数：在 new %1(%2) 之后它返回 %3。</translation>
    </message>
    <message>
        <source>Does your constructor store its argument in the field energy?</source>
        <translation>你的构造函数把参数存入字段 energy 了吗？</translation>
    </message>
    <message>
        <source>The argument goes into your own field &quot;%1&quot;, which the simulator never reads.</source>
        <translation>参数存进了你自己的字段“%1”，而模拟器从不读取它。</translation>
    </message>
    <message>
        <source>Creature has a field energy already. Does your class declare another one?</source>
        <translation>Creature 已经有字段 energy。你的类是否又声明了一个？</translation>
    </message>
    <message>
        <source>new %1() has the energy %2, and should have %3.</source>
        <translation>new %1() 的能量是 %2，应该是 %3。</translation>
    </message>
    <message>
        <source>Does your constructor without arguments call the other one?</source>
        <translation>你的无参构造方法调用了另一个构造方法吗？</translation>
    </message>
    <message>
        <source>%1 throws an exception: %2.</source>
        <translation>%1 抛出了异常：%2。</translation>
    </message>
    <message>
        <source>Call the method yourself with these values, and see which statement throws.</source>
        <translation>自己用这些值调用该方法，看看是哪条语句抛出异常。</translation>
    </message>
    <message>
        <source>%1 returns null.</source>
        <translation>%1 返回了 null。</translation>
    </message>
    <message>
        <source>Does every path through the method return a new object?</source>
        <translation>方法中的每条路径都返回新对象吗？</translation>
    </message>
    <message>
        <source>%1 returns a %2, and should return a %3.</source>
        <translation>%1 返回了 %2，而应返回 %3。</translation>
    </message>
    <message>
        <source>%1 does not return.</source>
        <translation>%1 没有返回。</translation>
    </message>
    <message>
        <source>Look for a loop that never ends.</source>
        <translation>请查找永不结束的循环。</translation>
    </message>
    <message>
        <source>%1 ends the whole program with System.exit.</source>
        <translation>%1 用 System.exit 结束了整个程序。</translation>
    </message>
    <message>
        <source>%1 cannot be constructed. It must extend Creature, must not be abstract, and needs a constructor that takes the energy.</source>
        <translation>无法构造 %1。它必须继承 Creature，不能是抽象类，并且需要一个以能量为参数的构造函数。</translation>
    </message>
    <message>
        <source>There is no tic in this file.</source>
        <translation>这个文件中没有任何回合。</translation>
    </message>
    <message>
        <source>Your program threw an exception: %1</source>
        <translation>你的程序抛出了异常：%1</translation>
    </message>
    <message>
        <source>A line among the tics could not be read, and so was not checked: &quot;%1&quot;</source>
        <translation>回合之间有一行无法读取，因此未检查：“%1”</translation>
    </message>
    <message>
        <source>There is no tic here of a creature that could be judged.</source>
        <translation>这里没有可评判的生物的回合。</translation>
    </message>
    <message>
        <source>No %1 acts in this trace, so that class was not checked at all.</source>
        <translation>这份跟踪记录中没有 %1 行动，因此完全没有检查这个类。</translation>
    </message>
    <message>
        <source>The trace has too few tics of a %1 for that class to be checked.</source>
        <translation>跟踪记录中 %1 的回合太少，不足以检查这个类。</translation>
    </message>
    <message>
        <source>No creature could be checked.</source>
        <translation>没有可以检查的生物。</translation>
    </message>
    <message>
        <source>creatures/%1.java is missing, so no %1 was checked.</source>
        <translation>缺少 creatures/%1.java，因此没有检查 %1。</translation>
    </message>
    <message>
        <source>The class in %1 is named %2. Rename it to %3, in the file %3.java.</source>
        <translation>%1 中的类名为 %2。请把它改名为 %3，并放在文件 %3.java 中。</translation>
    </message>
    <message>
        <source>Move the class %2 from %1 to a file of its own, %2.java.</source>
        <translation>请把类 %2 从 %1 移到单独的文件 %2.java 中。</translation>
    </message>
    <message>
        <source>Rename %1 to %2.java: Java finds a class only by that exact name.</source>
        <translation>请把 %1 改名为 %2.java：Java 只能按完全一致的名称找到类。</translation>
    </message>
    <message>
        <source>The creatures belong in creatures/, and begin with &quot;package creatures;&quot;. Move or correct these: %1.</source>
        <translation>生物应放在 creatures/ 中，并以 &quot;package creatures;&quot; 开头。请移动或修正这些文件：%1。</translation>
    </message>
    <message>
        <source>Your %1 does not compile, so it was not checked.</source>
        <translation>你的 %1 无法编译，因此没有检查。</translation>
    </message>
    <message>
        <source>The Java compiler failed without naming an error in your files.</source>
        <translation>Java 编译器失败了，但没有指出你的文件中有错误。</translation>
    </message>
    <message>
        <source>huglife/ differs from the lab&apos;s simulator, so Meadow cannot call your creatures. Restore the original Creature, Occupant, Action and Direction.</source>
        <translation>huglife/ 与实验包的模拟器不同，因此 Meadow 无法调用你的生物。请恢复原来的 Creature、Occupant、Action 和 Direction。</translation>
    </message>
    <message>
        <source>huglife/ differs from the lab&apos;s simulator, and does not compile. Restore its original files.</source>
        <translation>huglife/ 与实验包的模拟器不同，且无法编译。请恢复它原来的文件。</translation>
    </message>
    <message>
        <source>The calls to your creatures did not end within the time limit, although none was stuck. Remove any delay from them, or raise the timeout.</source>
        <translation>对你的生物的调用未在时限内结束，但没有调用卡住。请去掉其中的延时，或提高时限。</translation>
    </message>
    <message>
        <source>Meadow&apos;s test harness ended before it had called all the methods.</source>
        <translation>Meadow 的测试程序在调用完所有方法之前就结束了。</translation>
    </message>
    <message>
        <source>Your program does not compile.</source>
        <translation>你的程序无法通过编译。</translation>
    </message>
    <message>
        <source>The program needs %1, which is in no library that Meadow was given. Name the library&apos;s jar file in the class path (--class-path).</source>
        <translation>程序需要 %1，但提供给 Meadow 的库中没有它。请在类路径（--class-path）中指定该库的 jar 文件。</translation>
    </message>
    <message>
        <source>The command would run %1, which is left from an earlier build and has no source here.</source>
        <translation>这条命令会运行 %1，它是以前构建时留下的，这里没有它的源代码。</translation>
    </message>
    <message>
        <source>Your program compiles only with your own Living.java. The handout says that this file may not be changed, and that it is replaced by the original.</source>
        <translation>你的程序只有用你自己的 Living.java 才能编译。作业说明规定这个文件不得修改，并且会被替换为原文件。</translation>
    </message>
    <message>
        <source>Java cannot load one of your classes, because its &quot;package&quot; line, or the lack of one, does not fit its folder.</source>
        <translation>Java 无法加载你的某个类，因为它的“package”行（或缺少这一行）与所在的文件夹不符。</translation>
    </message>
    <message>
        <source>Your program crashed with an exception.</source>
        <translation>你的程序因异常而崩溃。</translation>
    </message>
    <message>
        <source>Your program crashed: %1</source>
        <translation>你的程序崩溃了：%1</translation>
    </message>
    <message>
        <source>The first line of the stack trace that names a file of yours says where.</source>
        <translation>在堆栈跟踪中，第一个提到你的文件的那一行指出了出错位置。</translation>
    </message>
    <message>
        <source>Your program prints to the standard error, and should print to the standard output.</source>
        <translation>你的程序打印到了标准错误，应该打印到标准输出。</translation>
    </message>
    <message>
        <source>Your program fails on one of the runs.</source>
        <translation>你的程序在其中一次运行中出错。</translation>
    </message>
    <message>
        <source>Some of your output is wrong.</source>
        <translation>你的部分输出有误。</translation>
    </message>
    <message>
        <source>its one case</source>
        <translation>仅有的一例</translation>
    </message>
    <message>
        <source>all %L1 cases</source>
        <translation>全部 %L1 例</translation>
    </message>
    <message>
        <source>%L1 of %L2 cases</source>
        <translation>总共 %L2 例中的 %L1 例</translation>
    </message>
    <message numerus="yes">
        <source>%Ln printed age(s) are wrong.</source>
        <translation>
            <numerusform>打印出的年龄有 %Ln 个是错的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Animals that survive keep their age, and should become 1 older.</source>
        <translation>存活的动物年龄没有变，而应当增加 1。</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 has the age %4, and should have %5.</source>
        <translation>在第 %1 周期，%3 处的%2年龄为 %4，而应为 %5。</translation>
    </message>
    <message>
        <source>Cycle 0 is not the world of the seed %1: either the seed is ignored, or its numbers are drawn in a way that the handout does not ask for.</source>
        <translation>周期 0 不是种子 %1 对应的世界：要么种子被忽略了，要么抽取随机数的方式不符合作业说明。</translation>
    </message>
    <message>
        <source>Run your program twice with the same arguments. Does it start the same way both times?</source>
        <translation>用相同的参数把程序运行两次。两次的初始状态一样吗？</translation>
    </message>
    <message>
        <source>The seed is the third argument. It should make one generator, which draws the whole start, one number for each square inside the edges.</source>
        <translation>种子是第三个参数。应该用它创建一个生成器，由这个生成器抽取整个初始状态，边缘以内的每个格子抽取一个数。</translation>
    </message>
    <message numerus="yes">
        <source>Cycle 0 comes from the right seed, but differs from that seed&apos;s world in %Ln square(s).</source>
        <translation>
            <numerusform>周期 0 用的种子是对的，但有 %Ln 个格子与该种子对应的世界不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the numbers that decide a square of the start, and the letters that you print, with the handout&apos;s.</source>
        <translation>把决定初始格子内容的那些数，以及你打印的字母，与作业说明对照一下。</translation>
    </message>
    <message>
        <source>Your first grid is not the given world. The steps were judged from your own grid.</source>
        <translation>你的第一个网格不是给定的世界。各步是根据你自己的网格判断的。</translation>
    </message>
    <message>
        <source>Print the world just after reading it, and compare it with the file, ages included.</source>
        <translation>读入世界后立即打印出来，并与文件比较，包括年龄。</translation>
    </message>
    <message>
        <source>A cycle prints the same grid as the one before it, although the rules change it.</source>
        <translation>某个周期打印的网格与上一个周期相同，但按规则它应该变化。</translation>
    </message>
    <message>
        <source>Is there exactly one step between two printings, and does its result become the grid that you print and step next?</source>
        <translation>两次打印之间是否恰好计算一步？这一步的结果是否成为接下来打印和继续计算的网格？</translation>
    </message>
    <message>
        <source>Every wrong cell is on or next to an edge, and stayed as it was when it should have changed.</source>
        <translation>所有出错的单元格都在边缘上或紧挨边缘，而且该变化时没有变化。</translation>
    </message>
    <message>
        <source>Every wrong cell is next to an edge, and was left like the edge.</source>
        <translation>所有出错的单元格都紧挨边缘，而且变得和边缘一样。</translation>
    </message>
    <message>
        <source>Where do the loops of your step begin and end?</source>
        <translation>你计算每一步的循环从哪里开始，到哪里结束？</translation>
    </message>
    <message>
        <source>Every square becomes empty in the first step, and stays so.</source>
        <translation>所有格子在第一步就变空了，之后一直为空。</translation>
    </message>
    <message>
        <source>Is the result of your rules ever stored in the new grid? Do your counts of neighbours ever rise above 0?</source>
        <translation>规则的结果有没有存入新网格？你的邻居计数有没有大于 0 的时候？</translation>
    </message>
    <message>
        <source>Nearly all %1 die at once, even where the rules let them live.</source>
        <translation>几乎所有的%1都立刻死去，即使规则允许它们活着。</translation>
    </message>
    <message>
        <source>Does each animal have an age of its own, or do all share one, as with a static field?</source>
        <translation>每只动物都有自己的年龄，还是像 static 字段那样共用一个？</translation>
    </message>
    <message>
        <source>Follow your tests for this species by hand, with these very counts.</source>
        <translation>就用这些计数，把你对这个物种的判断手动走一遍。</translation>
    </message>
    <message>
        <source>The same counts gave different results, so something else plays a part: how neighbours are counted, or something that cells share, such as a static field.</source>
        <translation>同样的计数得出了不同的结果，说明还有别的因素：邻居的统计方式，或者单元格之间共用的东西，比如 static 字段。</translation>
    </message>
    <message>
        <source>Some cells are wrong, and no change to the rules was found that accounts for them.</source>
        <translation>有些单元格不对，但没有找到能解释它们的规则改动。</translation>
    </message>
    <message>
        <source>Which age does a newborn get, and how often in a cycle does an age change?</source>
        <translation>新生者的年龄是多少？一个周期中年龄改变几次？</translation>
    </message>
    <message>
        <source>The value of age++ is the age before the increment. Which age does the survivor get?</source>
        <translation>age++ 的值是递增之前的年龄。存活者得到的是哪个年龄？</translation>
    </message>
    <message numerus="yes">
        <source>Cycle %1 differs from the reference&apos;s in %Ln square(s). To find the cause, print the cycles before it too.</source>
        <translation>
            <numerusform>周期 %1 有 %Ln 个格子与参考结果不同。要找出原因，请把它之前的周期也打印出来。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cycle %1 differs from the reference&apos;s in %Ln square(s). The first is %2, where you have &quot;%3&quot; and should have &quot;%4&quot;. To find the cause, compare a run of one cycle.</source>
        <translation>
            <numerusform>第 %1 周期有 %Ln 个格子与参考结果不同。第一个是 %2，你的是“%3”，应为“%4”。要找出原因，请比较只有一个周期的运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size and the number of cycles are swapped: the size is the first argument.</source>
        <translation>大小和周期数弄反了：第一个参数是大小。</translation>
    </message>
    <message>
        <source>Which argument does your program read first?</source>
        <translation>你的程序先读取哪个参数？</translation>
    </message>
    <message>
        <source>Your world has size %1, but the run %2 has size %3, edges included.</source>
        <translation>你的世界大小为 %1，但运行 %2 的大小为 %3（含边缘）。</translation>
    </message>
    <message>
        <source>Unless you name the run, it is read from the end of the file&apos;s name.</source>
        <translation>如果你没有指定运行，就从文件名的末尾读取。</translation>
    </message>
    <message>
        <source>Your world has size %1, but the given world has size %2.</source>
        <translation>你的世界大小为 %1，但给定的世界大小为 %2。</translation>
    </message>
    <message>
        <source>Your output has cycles %1 to %2, but this run has cycles 0 to %3.</source>
        <translation>你的输出包含周期 %1 到 %2，但这次运行应有周期 0 到 %3。</translation>
    </message>
    <message>
        <source>Count the grids in the handout&apos;s first example.</source>
        <translation>数一数作业说明的第一个示例中有几个网格。</translation>
    </message>
    <message>
        <source>The start is printed too, as cycle 0, and so there is one grid more than there are steps.</source>
        <translation>初始状态也要作为周期 0 打印，所以网格数比步数多一。</translation>
    </message>
    <message>
        <source>Your output ends at cycle %1, but this run ends at cycle %2.</source>
        <translation>你的输出在第 %1 周期结束，但这次运行应在第 %2 周期结束。</translation>
    </message>
    <message>
        <source>%1 Nothing from here on was checked.</source>
        <translation>%1从这里开始的内容都未检查。</translation>
    </message>
    <message>
        <source>There is no complete grid in this output. %1</source>
        <translation>这份输出中没有完整的网格。%1</translation>
    </message>
    <message>
        <source>This was read under the rules &quot;%1&quot;. If your assignment has others, choose those (--rules).</source>
        <translation>这是按规则“%1”读取的。如果你的作业使用其他规则，请选择那些规则（--rules）。</translation>
    </message>
    <message>
        <source>This output holds several trials. Give each a file of its own, with its start in --world and its number of cycles in --cycles.</source>
        <translation>这份输出包含多次试验。请把每次试验放在单独的文件中，并用 --world 指定起始世界，用 --cycles 指定周期数。</translation>
    </message>
    <message>
        <source>This output has two grids and no cycle numbers, and they are not one step apart. If they are the first and the last, give the start with --world and the number of cycles with --cycles.</source>
        <translation>这份输出有两个网格，没有周期编号，而且两者相差不止一步。如果它们是第一个和最后一个网格，请用 --world 指定起始世界，用 --cycles 指定周期数。</translation>
    </message>
    <message>
        <source>This output has only a last grid. To check it, give both the start with --world and the number of cycles with --cycles.</source>
        <translation>此输出只有最后一个网格。要检查它，请同时用 --world 给出初始状态、用 --cycles 给出周期数。</translation>
    </message>
    <message>
        <source>Nothing could be checked: there is only one grid, and the run is not known. If it is the last grid, give the start with --world and the number of cycles with --cycles.</source>
        <translation>无法进行任何检查：只有一个网格，而且不知道是哪次运行。如果它是最后一个网格，请用 --world 指定起始世界，用 --cycles 指定周期数。</translation>
    </message>
    <message>
        <source>The first grid has the number %1, but it is cycle %2.</source>
        <translation>第一个网格的编号是 %1，但它其实是周期 %2。</translation>
    </message>
    <message>
        <source>The first cycle has the number %1. They count up from 0.</source>
        <translation>第一个周期的编号是 %1。编号应从 0 开始递增。</translation>
    </message>
    <message>
        <source>The edges are not printed. They belong to the world, although they stay empty.</source>
        <translation>没有打印边缘。边缘虽然始终为空，但也是世界的一部分。</translation>
    </message>
    <message>
        <source>%1 and %2 have each other&apos;s names.</source>
        <translation>%1 和 %2 的文件名弄反了。</translation>
    </message>
    <message>
        <source>The second grid is not cycle 1, and the handout asks for every cycle.</source>
        <translation>第二个网格不是第 1 周期，而作业说明要求打印每个周期。</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>选择了移动</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>replicates</source>
        <translation>选择了繁殖</translation>
    </message>
    <message>
        <source>replicate</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>选择了攻击</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>留在了原地</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>留在原地</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>选择了死亡</translation>
    </message>
    <message>
        <source>die</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>With no empty square around it, your %1 %2; it should %3.</source>
        <translation>周围没有空位时，你的 %1 %2；它应该%3。</translation>
    </message>
    <message>
        <source>At exactly %1 energy your %2 %3; it should need %4. Here, beside %5, it should %6.</source>
        <extracomment>%3 is the actual action (&quot;replicates&quot;), %4 the energy bound (&quot;more than 1&quot;), %5 the neighbors (&quot;4 empty squares&quot;), and %6 the expected action (&quot;move&quot;).</extracomment>
        <translation>能量恰好为%1时，你的 %2 %3；这需要能量%4。此时旁边有%5，它应该%6。</translation>
    </message>
    <message>
        <source>At %1 energy your %2 %3; it should need %4. Here, beside %5, it should %6.</source>
        <translation>能量为%1时，你的 %2 %3；这需要能量%4。此时旁边有%5，它应该%6。</translation>
    </message>
    <message>
        <source>At %1 energy, beside %2, your %3 %4; it should %5.</source>
        <translation>能量为%1、旁边有%2时，你的 %3 %4；它应该%5。</translation>
    </message>
    <message>
        <source>At %1 energy, beside %2, your %3 %4; it should %5, because %6.</source>
        <translation>能量为%1、旁边有%2时，你的 %3 %4；它应该%5，因为%6。</translation>
    </message>
    <message>
        <source>It should %1 only when %2.</source>
        <translation>只有在%2时，它才应该%1。</translation>
    </message>
    <message>
        <source>your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>leaves a square empty</source>
        <translation>让格子保持为空</translation>
    </message>
    <message>
        <source>leave the square empty</source>
        <translation>让格子保持为空</translation>
    </message>
    <message>
        <source>fills an empty square with %1</source>
        <translation>让空位上出现%1</translation>
    </message>
    <message>
        <source>fill an empty square with %1</source>
        <translation>让空位上出现%1</translation>
    </message>
    <message>
        <source>lets the %1 die</source>
        <translation>让%1死亡</translation>
    </message>
    <message>
        <source>let the %1 die</source>
        <translation>让%1死亡</translation>
    </message>
    <message>
        <source>keeps the %1 alive</source>
        <translation>让%1存活</translation>
    </message>
    <message>
        <source>keep the %1 alive</source>
        <translation>让%1存活</translation>
    </message>
    <message>
        <source>replaces the %1 with %2</source>
        <translation>用%2取代%1</translation>
    </message>
    <message>
        <source>replace the %1 with %2</source>
        <translation>用%2取代%1</translation>
    </message>
    <message>
        <source>your %1</source>
        <extracomment>%1 is a plural, such as &quot;rabbits&quot;.</extracomment>
        <translation>你的%1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 are born one cycle too old, although those of the start have the right age.</source>
        <translation>%1出生时年龄大了一个周期，而初始状态中的年龄是对的。</translation>
    </message>
    <message>
        <source>%1 start the run one cycle too old, although newborn ones have the right age.</source>
        <translation>%1在初始状态中年龄大了一个周期，而新生时的年龄是对的。</translation>
    </message>
    <message>
        <source>%1 never die of old age, but each should die when %2.</source>
        <translation>%1从不老死，但每一只都应该在%2时死亡。</translation>
    </message>
    <message numerus="yes">
        <source>%1 live %n cycle(s) too long: they die at age %2, but should die at age %3.</source>
        <translation>
            <numerusform>%1多活了%n个周期：它们在年龄为%2时死亡，但应该在年龄为%3时死亡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 live at least %n cycle(s) too long: they reach age %2, but should die at age %3.</source>
        <translation>
            <numerusform>%1至少多活了%n个周期：它们活到了年龄%2，但应该在年龄为%3时死亡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 die %n cycle(s) too early, or are born too old: they die at age %2, but should live to age %3.</source>
        <translation>
            <numerusform>%1早死了%n个周期，或者出生时年龄偏大：它们在年龄为%2时死亡，但应该活到年龄%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lets the %2 die of old age at age %3, but in the rules it never ages.</source>
        <translation>%1让%2在年龄为%3时老死，但按规则它不会变老。</translation>
    </message>
    <message>
        <source>%1 %2 when %3, but should do so when %4</source>
        <extracomment>%1 is &quot;your program&quot; or &quot;the program&quot;, and %2 is an outcome such as &quot;lets the fox die&quot;. %3 is the actual condition, and %4 the expected condition.</extracomment>
        <translation>%1在%3时%2，但应该在%4时才这样做</translation>
    </message>
    <message>
        <source>The case of equal numbers goes the wrong way: %1.</source>
        <translation>两数相等的情况处理错了：%1。</translation>
    </message>
    <message>
        <source>A number is off: %1.</source>
        <translation>有一个数不对：%1。</translation>
    </message>
    <message>
        <source>&quot;And&quot; and &quot;or&quot; are mixed up: %1.</source>
        <translation>“且”和“或”弄混了：%1。</translation>
    </message>
    <message>
        <source>A comparison is the wrong way round: %1.</source>
        <translation>比较的方向反了：%1。</translation>
    </message>
    <message>
        <source>A factor is wrong or on the wrong side: %1.</source>
        <translation>系数不对或乘错了一边：%1。</translation>
    </message>
    <message>
        <source>The wrong species is counted: %1.</source>
        <translation>统计的物种不对：%1。</translation>
    </message>
    <message>
        <source>Part of a condition is missing: %1.</source>
        <translation>条件少了一部分：%1。</translation>
    </message>
    <message>
        <source>A condition has one part too many: %1.</source>
        <translation>条件多了一部分：%1。</translation>
    </message>
    <message>
        <source>A condition is wrong: %1.</source>
        <translation>有一个条件不对：%1。</translation>
    </message>
    <message>
        <source>When %1, %2 %3, but should %4.</source>
        <translation>当%1时，%2%3，但应该%4。</translation>
    </message>
    <message>
        <source>A rule is missing, or never takes effect: %1 should %2 when %3.</source>
        <translation>有一条规则缺失或从未生效：%1应该在%3时%2。</translation>
    </message>
    <message>
        <source>Two rules are in the wrong order: %1 first %2 when %3, but should first %4 when %5.</source>
        <translation>两条规则的顺序反了：%1先在%3时%2，但应该先在%5时%4。</translation>
    </message>
    <message>
        <source>%1 follows a rule that does not exist: it %2 when %3.</source>
        <translation>%1执行了一条不存在的规则：在%3时%2。</translation>
    </message>
    <message>
        <source>For %1, %2 adds one of these tests in a place where it seldom matters: %3</source>
        <translation>对于%1，%2在很少起作用的位置加了下列判断之一：%3</translation>
    </message>
    <message>
        <source>There are too many blank lines.</source>
        <translation>空行太多。</translation>
    </message>
    <message>
        <source>The first grid is not the given world.</source>
        <translation>第一个网格不是给定的世界。</translation>
    </message>
    <message>
        <source>Rows and columns are swapped: the grids are printed transposed.</source>
        <translation>行和列颠倒了：打印出的网格是转置的。</translation>
    </message>
    <message>
        <source>Rows and columns are swapped in the step, which goes column by column.</source>
        <translation>单步更新时行和列颠倒了，成了逐列进行。</translation>
    </message>
    <message>
        <source>The edges stay empty, but they should live like any other square.</source>
        <translation>边缘始终为空，但它们应该和其他格子一样参与演化。</translation>
    </message>
    <message>
        <source>The edges come alive, but they should stay empty.</source>
        <translation>边缘出现了生命，但它们应该始终为空。</translation>
    </message>
    <message>
        <source>The edges do not wrap around, but they should.</source>
        <translation>边缘没有首尾相接，但它们应该相接。</translation>
    </message>
    <message>
        <source>The world wraps around at its edges, which it should not.</source>
        <translation>世界在边缘处首尾相接，但不应如此。</translation>
    </message>
    <message>
        <source>The cells all change together, but in these rules they change one by one.</source>
        <translation>单元格是同时更新的，但按这套规则应该逐个更新。</translation>
    </message>
    <message>
        <source>The cells are updated in place: each sees neighbours that have changed already, but all should change together.</source>
        <translation>单元格是原地更新的：每个单元格都会看到已经变化的邻居，但所有单元格应该同时更新。</translation>
    </message>
    <message>
        <source>From cycle 2 on, the cells are updated in place: after the first step, the two grids are one and the same.</source>
        <translation>从周期 2 起，单元格是原地更新的：第一步之后，两个网格成了同一个。</translation>
    </message>
    <message>
        <source>The world never changes: every cycle prints the same grid.</source>
        <translation>世界从不变化：每个周期打印的网格都一样。</translation>
    </message>
    <message>
        <source>The program takes a step before it prints its first grid.</source>
        <translation>程序在打印第一个网格之前就走了一步。</translation>
    </message>
    <message>
        <source>A %1 acts wrongly when %2.</source>
        <translation>%1 在%2时的动作不对。</translation>
    </message>
    <message>
        <source>The %1 does not compile, so it was not checked.</source>
        <translation>%1 无法通过编译，因此未检查。</translation>
    </message>
    <message>
        <source>The Java compiler failed without naming an error in the student&apos;s files.</source>
        <translation>Java 编译器失败了，但没有指出学生文件中的错误。</translation>
    </message>
    <message>
        <source>huglife/ differs from the lab&apos;s simulator, so Meadow cannot call the creatures. Restore the original Creature, Occupant, Action and Direction.</source>
        <translation>huglife/ 与实验的模拟器不同，因此 Meadow 无法调用这些生物。请恢复原始的 Creature、Occupant、Action 和 Direction。</translation>
    </message>
    <message>
        <source>The calls to the creatures did not end within the time limit, although none was stuck. Remove any delay from them, or raise the timeout.</source>
        <translation>对生物的调用未在时限内结束，但没有任何一次调用卡住。请去掉其中的延时，或提高时限。</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>程序无法通过编译。</translation>
    </message>
    <message>
        <source>The program compiles only with a changed Living.java.</source>
        <translation>程序只有使用修改过的 Living.java 才能通过编译。</translation>
    </message>
    <message>
        <source>Java cannot load a class, because its &quot;package&quot; line, or the lack of one, does not fit its folder.</source>
        <translation>Java 无法加载某个类，因为它的“package”行（或缺少该行）与所在文件夹不符。</translation>
    </message>
    <message>
        <source>The program crashed with an exception.</source>
        <translation>程序因异常而崩溃。</translation>
    </message>
    <message>
        <source>The program prints to the standard error, and should print to the standard output.</source>
        <translation>程序打印到了标准错误，应该打印到标准输出。</translation>
    </message>
    <message>
        <source>The program fails on one of the runs.</source>
        <translation>程序在其中一次运行中失败。</translation>
    </message>
    <message>
        <source>Some of the output is wrong.</source>
        <translation>部分输出有误。</translation>
    </message>
    <message>
        <source>Your program %1 in %2, but should %3.</source>
        <extracomment>%1 is the actual outcome (&quot;lets the fox die&quot;), %2 the case count (&quot;all 5 cases&quot;), and %3 the expected outcome (&quot;keep the fox alive&quot;).</extracomment>
        <translation>你的程序在%2中%1，但应该%3。</translation>
    </message>
    <message>
        <source>When %1 (%2), your program %3 in %4, but should %5.</source>
        <translation>当%1（%2）时，你的程序在%4中%3，但应该%5。</translation>
    </message>
</context>
<context>
    <name>meadow::FindingsModel</name>
    <message>
        <source>Failure: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>Logic: %1</source>
        <translation>逻辑：%1</translation>
    </message>
    <message>
        <source>Not explained: %1</source>
        <translation>未能解释：%1</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Meadow found nothing wrong.</source>
        <translation>Meadow 没有发现问题。</translation>
    </message>
</context>
<context>
    <name>meadow::FindingsPane</name>
    <message>
        <source>What Meadow found</source>
        <translation>Meadow 发现的问题</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>Give Me a &amp;Hint</source>
        <translation>给我提示(&amp;H)</translation>
    </message>
    <message>
        <source>Another &amp;Hint</source>
        <translation>再给一条提示(&amp;H)</translation>
    </message>
</context>
<context>
    <name>meadow::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
</context>
<context>
    <name>meadow::FormatDiagnostics</name>
    <message>
        <source>A header is missing: each cycle starts with a line such as &quot;%1&quot;.</source>
        <translation>缺少标题行：每个周期都以形如“%1”的一行开头。</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot; should be &quot;%2&quot; (a dot stands for a space).</source>
        <translation>标题行“%1”应为“%2”（圆点表示空格）。</translation>
    </message>
    <message>
        <source>Each header stands below its grid, and should stand above it.</source>
        <translation>标题行都在网格下方，应该放在网格上方。</translation>
    </message>
    <message>
        <source>The cycles are numbered 01, 11, 21: the 1 is joined on as text, and not added.</source>
        <translation>周期被编号为 01、11、21：这个 1 是作为文本拼接上去的，而不是加上去的。</translation>
    </message>
    <message>
        <source>Two cycles have the same number. They count up from 0.</source>
        <translation>两个周期的编号相同。编号应从 0 开始递增。</translation>
    </message>
    <message>
        <source>A blank line is missing: one stands between every two cycles.</source>
        <translation>缺少空行：每两个周期之间应有一个空行。</translation>
    </message>
    <message>
        <source>There is a blank line too many: exactly one stands between cycles, and none within one.</source>
        <translation>有多余的空行：周期之间恰好有一个空行，周期内部没有空行。</translation>
    </message>
    <message>
        <source>Other text stands among the cycles, and has to go: &quot;%1&quot;</source>
        <translation>周期之间夹有其他文本，必须去掉：“%1”</translation>
    </message>
    <message>
        <source>The cells are set apart, as in &quot;%1&quot; (a dot stands for a space). Print them with nothing between.</source>
        <translation>单元格之间有间隔，如“%1”（圆点表示空格）。打印时中间不要加任何字符。</translation>
    </message>
    <message>
        <source>A row has more than its cells: &quot;%1&quot; (a dot stands for a space).</source>
        <translation>有一行除单元格外还有其他内容：“%1”（圆点表示空格）。</translation>
    </message>
    <message>
        <source>The output has colour codes for a terminal. Print plain letters.</source>
        <translation>输出中含有终端颜色代码。请只打印普通字母。</translation>
    </message>
    <message>
        <source>The output has &quot;%1&quot; where the handout has &quot;%2&quot;.</source>
        <translation>作业说明中是“%2”的地方，输出中却是“%1”。</translation>
    </message>
    <message>
        <source>The rows have ages, as in &quot;%1&quot; (a dot stands for a space). The handout prints only the letters, with nothing between.</source>
        <translation>各行带有年龄，例如“%1”（一个点代表一个空格）。作业说明只打印字母，字母之间没有任何字符。</translation>
    </message>
</context>
<context>
    <name>meadow::GifExporter</name>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
</context>
<context>
    <name>meadow::Grade</name>
    <message>
        <source>Match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式不符</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未评分</translation>
    </message>
</context>
<context>
    <name>meadow::Gradebook</name>
    <message numerus="yes">
        <source>%L1 of %Ln student(s) graded.</source>
        <translation>
            <numerusform>共 %Ln 名学生，已评分 %L1 名。</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches: %L1. Median score: %L2.</source>
        <translation>一致：%L1 人。得分中位数：%L2。</translation>
    </message>
    <message>
        <source>Most students handed in runs that were not set for this grading: %1. If you asked for those, name them and grade again.</source>
        <translation>多数学生提交的运行不在这次评分布置的运行之列：%1。如果你布置的正是这些，请指定它们后重新评分。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln submission(s) should be looked at; the notes say why.</source>
        <translation>
            <numerusform>有 %Ln 份提交的作业需要复核，原因见备注。</numerusform>
        </translation>
    </message>
    <message>
        <source>This was graded on &quot;%1&quot;, but many students would do better under &quot;%2&quot; (%3). If you set that edition, choose it and grade again.</source>
        <translation>这次按“%1”评分，但按“%2”（%3），许多学生的成绩会更好。如果你布置的是那个版本，请选择它后重新评分。</translation>
    </message>
    <message>
        <source>Nearly everybody has the same finding. If you set other rules than &quot;%1&quot;, choose yours and grade again.</source>
        <translation>几乎所有人都有同一个问题。如果你布置的规则不是“%1”，请选择你的规则后重新评分。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) handed in source code and no output. To mark them, have the programs run.</source>
        <translation>
            <numerusform>%Ln 名学生只提交了源代码，没有输出。要给他们评分，请运行这些程序。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be assigned to a student: %1. If one is a submission, put it in a folder with the student&apos;s name.</source>
        <translation>
            <numerusform>有 %Ln 个文件无法归到任何学生名下：%1。如果其中有提交的作业，请把它放进以学生姓名命名的文件夹。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::GradebookWriter</name>
    <message>
        <source>Class summary</source>
        <translation>班级汇总</translation>
    </message>
    <message>
        <source>The runs that were set: %1.</source>
        <translation>布置的运行：%1。</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>需要重讲的内容</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Files that belong to no student</source>
        <translation>不属于任何学生的文件</translation>
    </message>
    <message>
        <source>Hidden files and other files that were left out</source>
        <translation>被略过的隐藏文件和其他文件</translation>
    </message>
</context>
<context>
    <name>meadow::GradesModel</name>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
</context>
<context>
    <name>meadow::GradescopeMessages</name>
    <message>
        <source>This submission could not be graded automatically, so the score of 0 is not your mark. Please tell your teacher.</source>
        <translation>这份作业无法自动评分，因此 0 分并不是你的成绩。请告知老师。</translation>
    </message>
</context>
<context>
    <name>meadow::GradingWindow</name>
    <message>
        <source>&amp;Weights…</source>
        <translation>权重(&amp;W)…</translation>
    </message>
    <message>
        <source>Save &amp;Marks and Feedback…</source>
        <translation>保存成绩和反馈(&amp;M)…</translation>
    </message>
    <message>
        <source>Show Ever&amp;ybody</source>
        <translation>显示所有人(&amp;Y)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose a Folder for the Marks</source>
        <translation>选择保存成绩的文件夹</translation>
    </message>
    <message>
        <source>grades.csv, the summary and the students&apos; pages were saved in %1.</source>
        <translation>grades.csv、汇总和各学生的页面已保存到 %1。</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>需要重讲的内容</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Grade the Class</source>
        <translation>为全班评分(&amp;G)</translation>
    </message>
    <message>
        <source>Choose or drop the submissions.</source>
        <translation>请选择或拖入提交的作业。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click a student to see their output beside the reference.</source>
        <translation>双击学生，可并排查看其输出和参考结果。</translation>
    </message>
    <message>
        <source>There is no output of %1 to show. %2</source>
        <translation>%1 没有可显示的输出。%2</translation>
    </message>
    <message>
        <source>Ru&amp;n the Programs</source>
        <translation>运行程序(&amp;N)</translation>
    </message>
    <message>
        <source>Unsaved Marks</source>
        <translation>成绩未保存</translation>
    </message>
    <message>
        <source>The marks of the class have not been saved.</source>
        <translation>班级的成绩还没有保存。</translation>
    </message>
    <message>
        <source>If you do not save them, they will be lost.</source>
        <translation>如果不保存，成绩将会丢失。</translation>
    </message>
    <message>
        <source>The Marks Were Saved</source>
        <translation>成绩已保存</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
</context>
<context>
    <name>meadow::GridDiffPane</name>
    <message>
        <source>Reference, cycle %1</source>
        <translation>参考结果，周期 %1</translation>
    </message>
    <message>
        <source>Your output, cycle %1</source>
        <translation>你的输出，周期 %1</translation>
    </message>
    <message>
        <source>Yours before</source>
        <translation>你的上一周期</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>应为</translation>
    </message>
    <message>
        <source>Root error at %1: you have &quot;%2&quot;, and the rules give &quot;%3&quot;</source>
        <translation>%1 处有根源错误：你的是“%2”，按规则应为“%3”</translation>
    </message>
    <message>
        <source>%1 differs only because of earlier errors: this step is right</source>
        <translation>%1 的差异只是先前的错误造成的：这一步是对的</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>%1 正确</translation>
    </message>
    <message>
        <source>Your creature and its four neighbours</source>
        <translation>你的生物及其四个邻居</translation>
    </message>
    <message>
        <source>Diagnosed rules, cycle %1</source>
        <translation>诊断出的规则，周期 %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Root error at %1: the diagnosed rules give &quot;%2&quot;, and the reference gives &quot;%3&quot;</source>
        <translation>%1 处有根源错误：诊断出的规则得到“%2”，参考结果为“%3”</translation>
    </message>
</context>
<context>
    <name>meadow::GridPane</name>
    <message>
        <source>Show &amp;Letters</source>
        <translation>显示字母(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mark Changed Cells</source>
        <translation>标记变化的单元格(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Before and After</source>
        <translation>前后对比(&amp;B)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit the World</source>
        <translation>显示整个世界(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;aint</source>
        <translation>绘制(&amp;A)</translation>
    </message>
    <message>
        <source>Pi&amp;n This Run to Compare</source>
        <translation>固定这次运行以便比较(&amp;N)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>固定的运行</translation>
    </message>
    <message>
        <source>Pinned run: %1</source>
        <translation>固定的运行：%1</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>当前运行</translation>
    </message>
    <message>
        <source>After tic %L1</source>
        <translation>回合 %L1 之后</translation>
    </message>
    <message>
        <source>After: cycle %1</source>
        <translation>之后：周期 %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>The cycle, then a sentence such as &quot;The world has died out.&quot;</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Cycle %1, tic %L2</source>
        <translation>周期 %1，回合 %L2</translation>
    </message>
    <message>
        <source>It was painted by hand.</source>
        <translation>这是手动绘制的。</translation>
    </message>
    <message>
        <source>Before tic %L1</source>
        <translation>回合 %L1 之前</translation>
    </message>
    <message>
        <source>Before: cycle %1</source>
        <translation>之前：周期 %1</translation>
    </message>
</context>
<context>
    <name>meadow::GridPreamble</name>
    <message>
        <source>Text before the first cycle was passed over: &quot;%1&quot;</source>
        <translation>已跳过第一个周期之前的文本：“%1”</translation>
    </message>
</context>
<context>
    <name>meadow::GridReader</name>
    <message>
        <source>There is no grid here for the rules &quot;%1&quot;, whose symbols are: %2</source>
        <translation>这里没有适用于规则“%1”的网格，这套规则的符号是：%2</translation>
    </message>
    <message numerus="yes">
        <source>The grid ends after %n row(s), but it is %1 wide and must be square.</source>
        <translation>
            <numerusform>网格只有 %n 行，但宽度为 %1，而网格必须是正方形。</numerusform>
        </translation>
    </message>
    <message>
        <source>This row has %1 squares, which is more than the limit of %2.</source>
        <translation>这一行有 %1 个格子，超过了 %2 个的上限。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but the first row has %1.</source>
        <translation>
            <numerusform>这一行有 %n 个格子，但第一行有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is one row too many: the grid is %1 wide and must be square.</source>
        <translation>这一行是多余的：网格宽度为 %1，而且必须是正方形。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol of the rules &quot;%2&quot;, which has: %3</source>
        <translation>“%1”不是规则“%2”的符号，可用的符号有：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no age, but one is given.</source>
        <translation>“%1”没有年龄，这里却给出了年龄。</translation>
    </message>
    <message>
        <source>The edges of the world stay empty under the rules &quot;%1&quot;, but there is a &quot;%2&quot; at %3.</source>
        <translation>按规则“%1”，世界的边缘始终为空，但 %3 处有“%2”。</translation>
    </message>
</context>
<context>
    <name>meadow::GridShapeMessages</name>
    <message>
        <source>The grids are not square: each has %1 rows and %2 columns. Meadow checks only square worlds.</source>
        <translation>网格不是正方形：每个有 %1 行、%2 列。Meadow 只检查正方形的世界。</translation>
    </message>
    <message>
        <source>Each cell stands on a line of its own. End the line only after a whole row.</source>
        <translation>每个单元格都单独占了一行。请在打印完一整行之后再换行。</translation>
    </message>
</context>
<context>
    <name>meadow::GridView</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>Edge, always empty</source>
        <translation>边缘，始终为空</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A cell&apos;s coordinates and content: &quot;(1,2): Fox, age 2&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>meadow::HeatMapView</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%1, where %2 is %3 and %4 is %5</source>
        <extracomment>Describes a heat map cell. %1 is its percentage, %2 and %4 are the axis titles, and %3 and %5 are the axis values.</extracomment>
        <translation>%1（%2 为 %3，%4 为 %5）</translation>
    </message>
</context>
<context>
    <name>meadow::HelpController</name>
    <message>
        <source>About Meadow</source>
        <translation>关于 Meadow</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Meadow %1&lt;/h3&gt;&lt;p&gt;A teaching workbench that shows why every cell changed.&lt;/p&gt;&lt;p&gt;Foxes, rabbits and grass is Ryan Stansifer&apos;s assignment, after an example by Pohl and McDowell. HugLife is Josh Hug&apos;s.&lt;/p&gt;&lt;p&gt;The Spanish and the Chinese are machine-translated.&lt;/p&gt;&lt;p&gt;Meadow is free software under the GNU General Public License, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Meadow %1&lt;/h3&gt;&lt;p&gt;一个教学工作台，展示每个单元格为什么发生变化。&lt;/p&gt;&lt;p&gt;“狐狸、兔子和草”是 Ryan Stansifer 设计的作业，源自 Pohl 和 McDowell 的一个示例。HugLife 由 Josh Hug 设计。&lt;/p&gt;&lt;p&gt;西班牙文和中文为机器翻译。&lt;/p&gt;&lt;p&gt;Meadow 是自由软件，依照 GNU 通用公共许可证第 3 版或更高版本发布。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>meadow::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>没有页面包含这些词。</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文版。</translation>
    </message>
</context>
<context>
    <name>meadow::HtmlRunExporter</name>
    <message>
        <source>A page can hold %L1 squares over all its cycles. Choose fewer cycles, or a smaller world.</source>
        <translation>一个网页的所有周期合计最多容纳 %L1 个格子。请减少周期，或选择更小的世界。</translation>
    </message>
</context>
<context>
    <name>meadow::HtmlRunMarkup</name>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Cycle %1 of %2</source>
        <translation>周期 %1 / %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>Marks a rule whose condition holds.</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>Marks a rule whose condition does not hold.</extracomment>
        <translation>否</translation>
    </message>
    <message>
        <source>Size %1, seed %2. Choose a square for its reason.</source>
        <translation>大小 %1，种子 %2。选择一个格子即可查看原因。</translation>
    </message>
    <message>
        <source>The arrow keys move, Page Down and Page Up step, and Space plays.</source>
        <translation>方向键移动，Page Down 和 Page Up 切换周期，空格键播放。</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>本页需要 JavaScript。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群数量</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>每秒 %L1 步</translation>
    </message>
    <message>
        <source>First Cycle</source>
        <translation>第一个周期</translation>
    </message>
    <message>
        <source>Previous Cycle</source>
        <translation>上一周期</translation>
    </message>
    <message>
        <source>Next Cycle</source>
        <translation>下一周期</translation>
    </message>
    <message>
        <source>Last Cycle</source>
        <translation>最后一个周期</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>This page has no earlier cycle.</source>
        <translation>本页没有更早的周期。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeCompiler</name>
    <message>
        <source>&quot;%1&quot; has a meaning of its own, so no creature can be called that.</source>
        <translation>“%1”有专门的含义，不能用作生物的名称。</translation>
    </message>
    <message>
        <source>A creature has energy, but no age.</source>
        <translation>生物有能量，但没有年龄。</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;. %2</source>
        <translation>没有动作“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning after %2.</source>
        <translation>“%1”放在 %2 后面没有意义。</translation>
    </message>
    <message>
        <source>Only a creature can be attacked.</source>
        <translation>只有生物才能被攻击。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeDialect</name>
    <message>
        <source>it stays</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>it moves at random</source>
        <translation>随机移动</translation>
    </message>
    <message>
        <source>it takes the first way out</source>
        <translation>走第一条出路</translation>
    </message>
    <message>
        <source>it replicates</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>it dies</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>it attacks any creature</source>
        <translation>攻击任何生物</translation>
    </message>
    <message>
        <source>it attacks: %1</source>
        <translation>攻击：%1</translation>
    </message>
    <message>
        <source>A condition compares counts of neighbours (%1), energy or a random number, as in #empty&gt;0 and energy&gt;1 and random&lt;0.5. Write else for the last rule.</source>
        <translation>条件用来比较邻居计数（%1）、energy 或随机数 random，例如 #empty&gt;0 and energy&gt;1 and random&lt;0.5。最后一条规则写 else。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeEdition</name>
    <message>
        <source>In it, a Clorus replicates at an energy of 1 or more, and a Plip&apos;s energy can go below 0.</source>
        <translation>在该版本中，Clorus 在能量为 1 或以上时繁殖，Plip 的能量可以低于 0。</translation>
    </message>
    <message>
        <source>In it, both creatures replicate at an energy of 1 or more, and a Plip&apos;s energy stops at 0.</source>
        <translation>在该版本中，两种生物都在能量为 1 或以上时繁殖，Plip 的能量最低为 0。</translation>
    </message>
    <message>
        <source>In it, a Clorus replicates only at an energy above 1.</source>
        <translation>在该版本中，Clorus 只在能量大于 1 时繁殖。</translation>
    </message>
    <message>
        <source>Your Plips replicate at exactly 1. The handout&apos;s prose says &quot;greater than 1&quot; and its skeleton &quot;1 or more&quot;, so both are accepted.</source>
        <translation>你的 Plip 在能量恰好为 1 时繁殖。作业说明的正文写的是“大于 1”，框架代码写的是“1 或以上”，所以两种都算对。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeQuestionType</name>
    <message>
        <source>%1 at %2: what does it do, and what is its energy then?</source>
        <translation>%2 处的 %1：它会做什么？之后能量是多少？</translation>
    </message>
    <message>
        <source>Choose an action by its first letter, and a direction with the arrow keys. Then type the energy, and press Enter.</source>
        <translation>按首字母选择动作，用方向键选择方向，然后输入能量并按 Enter。</translation>
    </message>
    <message>
        <source>It is the turn of the framed creature. Write an action that it may take, with its direction, and its energy afterwards. A number is an energy.</source>
        <translation>现在轮到框中的生物。写出它可能采取的一个动作、方向以及行动后的能量。图中的数字表示能量。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not right: you said %1.</source>
        <translation>不对：你的答案是 %1。</translation>
    </message>
    <message>
        <source>The action is right, but it cannot go in that direction.</source>
        <translation>动作对了，但不能朝那个方向。</translation>
    </message>
    <message>
        <source>%1 gains %2 energy.</source>
        <translation>%1 获得 %2 能量。</translation>
    </message>
    <message>
        <source>%1 costs %2 energy.</source>
        <translation>%1 消耗 %2 能量。</translation>
    </message>
    <message>
        <source>It gains %1 of its prey&apos;s energy.</source>
        <translation>它获得猎物能量的 %1。</translation>
    </message>
    <message>
        <source>It gives its child %1 of its energy.</source>
        <translation>它把自身能量的 %1 分给后代。</translation>
    </message>
    <message>
        <source>Its energy is at least %1.</source>
        <translation>它的能量至少为 %1。</translation>
    </message>
    <message>
        <source>Its energy is at most %1.</source>
        <translation>它的能量至多为 %1。</translation>
    </message>
    <message>
        <source>With &quot;first&quot;, it tries %1 in that order.</source>
        <extracomment>&quot;first&quot; is a keyword of the rules, as in MOVE first. %1 lists the directions.</extracomment>
        <translation>带有“first”时，它按 %1 的顺序尝试。</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>%1 costs no energy.</source>
        <translation>%1 不消耗能量。</translation>
    </message>
    <message>
        <source>The action is right, but its energy stops at the limit of %1.</source>
        <translation>动作对了，但它的能量会停在限值 %1。</translation>
    </message>
    <message>
        <source>The action is right, but its energy stays %1.</source>
        <translation>动作对了，但它的能量仍是 %1。</translation>
    </message>
    <message>
        <source>The action is right, but its energy goes from %1 to %2.</source>
        <translation>动作对了，但它的能量会从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>That is its last rule, but here an earlier rule decides first.</source>
        <translation>那是它的最后一条规则，但这里前面的规则先成立了。</translation>
    </message>
    <message>
        <source>It does that when %1, but here an earlier rule decides first.</source>
        <translation>当%1时它确实会这样做，但这里前面的规则先成立了。</translation>
    </message>
    <message>
        <source>Any direction that it can choose is right.</source>
        <translation>它能选的任何方向都正确。</translation>
    </message>
    <message>
        <source>Any of these is right: %1.</source>
        <translation>以下答案都正确：%1。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeRuleSet</name>
    <message>
        <source>The %1 starves.</source>
        <translation>%1 饿死。</translation>
    </message>
    <message>
        <source>The %1 moves.</source>
        <translation>%1 移动。</translation>
    </message>
    <message>
        <source>The %1 replicates.</source>
        <translation>%1 繁殖。</translation>
    </message>
    <message>
        <source>The %1 attacks.</source>
        <translation>%1 发起攻击。</translation>
    </message>
    <message>
        <source>The %1 stays.</source>
        <translation>%1 留在原地。</translation>
    </message>
    <message>
        <source>The %1 dies.</source>
        <translation>%1 死亡。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群数量</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>平均能量</translation>
    </message>
    <message>
        <source>energy %1</source>
        <translation>能量 %1</translation>
    </message>
    <message>
        <source>With energies</source>
        <translation>包含能量</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeSchema</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>This must be one word of at most 32 letters and digits, starting with a letter.</source>
        <translation>此项必须是以字母开头的一个单词，最多 32 个字母和数字。</translation>
    </message>
    <message>
        <source>This takes three numbers: for red, green and blue.</source>
        <translation>此项需要三个数，分别对应红、绿、蓝。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeState</name>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 with nothing to attack.</source>
        <translation>在周期 %1，%3 处的 %2 选择了 %4，但没有可攻击的对象。</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 with no empty square to go to.</source>
        <translation>在周期 %1，%3 处的 %2 选择了 %4，但没有空位可去。</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 to a square outside the world.</source>
        <translation>在周期 %1，%3 处的 %2 选择了 %4，但目标格子在世界之外。</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 on %5, where there is no other creature.</source>
        <translation>在周期 %1，%3 处的 %2 选择了 %4，但目标 %5 处没有其他生物。</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4 to %5, which is not empty.</source>
        <translation>在周期 %1，%3 处的 %2 选择了 %4，但目标 %5 不是空位。</translation>
    </message>
    <message>
        <source>In cycle %1, the %2 at %3 chose %4, but made no child of its own kind.</source>
        <translation>在周期 %1，%3 处的 %2 选择了 %4，但没有产生同种的后代。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeTransition</name>
    <message>
        <source>It was put at %1.</source>
        <translation>它被放在 %1。</translation>
    </message>
    <message>
        <source>It was painted over.</source>
        <translation>它被绘制覆盖了。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n tic(s) here, latest first)</source>
        <translation>
            <numerusform>%1（此处有 %n 个回合，最新的在前）</numerusform>
        </translation>
    </message>
    <message>
        <source>Why %1 left %2</source>
        <translation>为什么 %1 离开了 %2</translation>
    </message>
    <message>
        <source>Why %1 moved to %2</source>
        <translation>为什么 %1 移到了 %2</translation>
    </message>
    <message>
        <source>Why %1 replicated at %2</source>
        <translation>为什么 %1 在 %2 繁殖</translation>
    </message>
    <message>
        <source>Why %1 was born at %2</source>
        <translation>为什么 %1 在 %2 出生</translation>
    </message>
    <message>
        <source>Why %1 ate %2 at %3</source>
        <translation>为什么 %1 在 %3 吃掉了 %2</translation>
    </message>
    <message>
        <source>Why %1 stayed at %2</source>
        <translation>为什么 %1 留在 %2</translation>
    </message>
    <message>
        <source>Why %1 starved at %2</source>
        <translation>为什么 %1 在 %2 饿死</translation>
    </message>
    <message>
        <source>Why %1 died at %2</source>
        <translation>为什么 %1 在 %2 死亡</translation>
    </message>
    <message>
        <source>%1 is a wall</source>
        <translation>%1 是墙</translation>
    </message>
    <message>
        <source>A wall never changes. Creatures see it as &quot;impassible&quot;, like the outside of the world.</source>
        <translation>墙永远不变。在生物看来，它和世界之外一样，都是“impassible”。</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 是空位</translation>
    </message>
    <message>
        <source>No creature has come here or left in this cycle.</source>
        <translation>这个周期没有生物来到或离开这里。</translation>
    </message>
    <message>
        <source>The world starts with nothing here.</source>
        <translation>世界开始时这里是空的。</translation>
    </message>
    <message>
        <source>Its turn in this cycle is still to come. Its energy is %1.</source>
        <translation>这个周期还没轮到它。它的能量是 %1。</translation>
    </message>
    <message>
        <source>It starts here with energy %1. Creatures take their turns in the order of their numbers.</source>
        <translation>它从这里开始，能量为 %1。生物按编号顺序轮流行动。</translation>
    </message>
    <message>
        <source>At %1, %2 waits for its turn</source>
        <translation>%2 在 %1 等待自己的回合</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeWorldReader</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Expected a name, x and y, and perhaps an energy, as in &quot;plip 4 3&quot;.</source>
        <translation>此处应为名称、x 和 y，后面可跟能量，例如“plip 4 3”。</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The creature &quot;%1&quot; is unknown, so it is skipped.</source>
        <translation>生物“%1”未知，已跳过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken for a title, and skipped.</source>
        <translation>“%1”被视为标题，已跳过。</translation>
    </message>
    <message>
        <source>(%1,%2) is outside every world: x and y go from 0 to at most %3.</source>
        <translation>(%1,%2) 超出了任何世界的范围：x 和 y 从 0 起，最大为 %3。</translation>
    </message>
    <message>
        <source>A wall has no energy.</source>
        <translation>墙没有能量。</translation>
    </message>
    <message>
        <source>The energy must be a number from %1 to %2, with a point for decimals, not &quot;%3&quot;.</source>
        <translation>能量必须是 %1 到 %2 之间的数（小数点用点号），不能是“%3”。</translation>
    </message>
    <message>
        <source>(%1,%2) is outside the world of size %3.</source>
        <translation>(%1,%2) 在大小为 %3 的世界之外。</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) had to be skipped.</source>
        <translation>
            <numerusform>另有 %n 行也只能跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The world grows to size %1, to fit its positions.</source>
        <translation>为容纳这些位置，世界的大小增至 %1。</translation>
    </message>
    <message>
        <source>(%1,%2) is taken already, by line %3.</source>
        <translation>(%1,%2) 已被第 %3 行占用。</translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeWorldWriter</name>
    <message>
        <source>The size %1 is dropped: the lab&apos;s world is 15 by 15.</source>
        <translation>大小 %1 不会保留：实验包的世界是 15×15。</translation>
    </message>
    <message numerus="yes">
        <source>Dropped, as beyond x or y = 14: %Ln creature(s).</source>
        <translation>
            <numerusform>%Ln 个生物的 x 或 y 超过 14，不会保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped, as the lab reads none: %Ln wall(s).</source>
        <translation>
            <numerusform>实验包不读取墙，%Ln 格墙不会保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The energy of %Ln creature(s) goes back to 1.</source>
        <translation>
            <numerusform>%Ln 个生物的能量将恢复为 1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ImageExportDialog</name>
    <message>
        <source>&amp;On white</source>
        <translation>白色背景(&amp;O)</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The run as an animated GIF</source>
        <translation>运行（GIF 动画）</translation>
    </message>
    <message>
        <source>The run as a web page</source>
        <translation>运行（网页）</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>Cycles a &amp;second</source>
        <translation>每秒周期数(&amp;S)</translation>
    </message>
    <message>
        <source>One file for any browser, in which a student steps through the cycles and clicks a square for its reason.</source>
        <translation>单个文件，任何浏览器都能打开。学生可以逐个周期查看，并单击格子了解原因。</translation>
    </message>
    <message>
        <source>Export an Animation or a Web Page</source>
        <translation>导出动画或网页</translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>The rule overview</source>
        <translation>规则总览</translation>
    </message>
</context>
<context>
    <name>meadow::JavaProjectMessages</name>
    <message>
        <source>There is no class %1, and no other class with a main method.</source>
        <translation>没有类 %1，也没有其他带 main 方法的类。</translation>
    </message>
    <message>
        <source>%1 and %2 differ, and either may be the main program. Keep the one that counts, and grade again.</source>
        <translation>%1 和 %2 不同，两者都可能是主程序。请只保留有效的那个，然后重新评分。</translation>
    </message>
    <message>
        <source>%1 and %2 differ, and declare the same class. Keep the one that counts, and grade again.</source>
        <translation>%1 和 %2 内容不同，却声明了同一个类。请保留有效的那个，然后重新评分。</translation>
    </message>
    <message>
        <source>There is no class %1 with a main method, so %2 was run in its place.</source>
        <translation>没有带 main 方法的类 %1，因此改为运行了 %2。</translation>
    </message>
</context>
<context>
    <name>meadow::Lab</name>
    <message>
        <source>&quot;%1&quot; is not a HugLife lab: there is no huglife/Creature.java in it or below it.</source>
        <translation>“%1”不是 HugLife 实验包：其中及其子文件夹中都没有 huglife/Creature.java。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several HugLife labs: %2. Name one of them.</source>
        <translation>“%1”包含多个 HugLife 实验包：%2。请指定其中一个。</translation>
    </message>
</context>
<context>
    <name>meadow::LabBuilder</name>
    <message>
        <source>%1 imports %2, which is not on the class path. It is not used, so the import was ignored.</source>
        <translation>%1 导入了 %2，但它不在类路径中。由于没有用到，已忽略该导入。</translation>
    </message>
    <message>
        <source>Checking a HugLife lab needs a JDK, and javac is not on the PATH.</source>
        <translation>检查 HugLife 实验包需要 JDK，但 PATH 中没有 javac。</translation>
    </message>
</context>
<context>
    <name>meadow::LaunchOptions</name>
    <message>
        <source>Opens the workbench. In place of SIZE CYCLES SEED it takes a lesson, a rule file, a world or a student&apos;s output.</source>
        <translation>打开工作台。也可以用课程、规则文件、世界或学生的输出代替 SIZE CYCLES SEED。</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>保存窗口截图，然后退出。</translation>
    </message>
    <message>
        <source>There is no display to open a window on, so the run is printed here, with its reasons.</source>
        <translation>没有可用来打开窗口的显示器，因此在这里输出这次运行及各处变化的原因。</translation>
    </message>
    <message>
        <source>Qt says: %1</source>
        <translation>Qt 报告：%1</translation>
    </message>
</context>
<context>
    <name>meadow::LessonReader</name>
    <message>
        <source>Expected a symbol, the two numbers of a square, and perhaps an age or an energy.</source>
        <translation>此处应为一个符号和表示格子的两个数，后面可跟年龄或能量。</translation>
    </message>
    <message>
        <source>A density has one symbol and a share from 0 to 1.</source>
        <translation>密度由一个符号和一个 0 到 1 之间的占比组成。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>此项必须是 true 或 false。</translation>
    </message>
    <message>
        <source>This cycle has edits already.</source>
        <translation>这个周期已经有编辑内容。</translation>
    </message>
    <message>
        <source>A square is two numbers, as in [3, 4].</source>
        <translation>格子用两个数表示，例如 [3, 4]。</translation>
    </message>
</context>
<context>
    <name>meadow::LessonWriter</name>
    <message>
        <source>A lesson for Meadow.</source>
        <translation>Meadow 课程。</translation>
    </message>
    <message>
        <source>This lesson is larger than the limit of %1 MB, and could not be opened again.</source>
        <translation>本课程超过了 %1 MB 的上限，保存后将无法再打开。</translation>
    </message>
</context>
<context>
    <name>meadow::LineReader</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 characters.</source>
        <translation>这一行超过了 %1 个字符的上限。</translation>
    </message>
</context>
<context>
    <name>meadow::MainWindow</name>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is the lesson&apos;s file name and %2 is the title of its rule set.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>New to Meadow? Start with a lesson. You can find them later in the Examples menu.</source>
        <translation>初次使用 Meadow？先看一节课程吧。以后可在“示例”菜单中找到它们。</translation>
    </message>
</context>
<context>
    <name>meadow::MainWindowManager</name>
    <message>
        <source>Change the Language</source>
        <translation>更改语言</translation>
    </message>
    <message>
        <source>This closes the Class and Experiment windows. Results there that you have not saved will be gone.</source>
        <translation>这会关闭“班级”和“实验”窗口，其中未保存的结果将会丢失。</translation>
    </message>
</context>
<context>
    <name>meadow::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>meadow::MessageBar</name>
    <message>
        <source>Close the Message</source>
        <translation>关闭消息</translation>
    </message>
</context>
<context>
    <name>meadow::MismatchLegend</name>
    <message>
        <source>Follows from earlier errors</source>
        <translation>先前错误的后果</translation>
    </message>
    <message>
        <source>This step is right, but it starts from a grid that was already wrong.</source>
        <translation>这一步是对的，但它所依据的网格已经有错。</translation>
    </message>
    <message>
        <source>Root error</source>
        <translation>根源错误</translation>
    </message>
    <message>
        <source>This cell is wrong, even when judged from the grid before it in the same output.</source>
        <translation>即使以同一份输出的上一个网格为依据，这个格子也是错的。</translation>
    </message>
    <message>
        <source>Explained below</source>
        <translation>在下方解释</translation>
    </message>
    <message>
        <source>Click any cell to have it explained.</source>
        <translation>点击任意格子即可查看解释。</translation>
    </message>
</context>
<context>
    <name>meadow::OutputMatcher</name>
    <message>
        <source>No trace was handed in.</source>
        <translation>没有提交跟踪记录。</translation>
    </message>
    <message>
        <source>The output of a run that was set is missing.</source>
        <translation>缺少某次布置的运行的输出。</translation>
    </message>
    <message>
        <source>Output is missing, but may be in %1, which is not plain text.</source>
        <translation>缺少输出。它可能在 %1 中，但该文件不是纯文本。</translation>
    </message>
    <message>
        <source>Both %1 and %2 stand for the run %3. If they are two students&apos;, give each a folder at the top.</source>
        <translation>%1 和 %2 都对应运行 %3。如果它们分属两名学生，请在顶层为每人建一个文件夹。</translation>
    </message>
    <message>
        <source>They differ, so keep the one that counts, and grade again.</source>
        <translation>两者内容不同，请只保留要计分的那个，然后重新评分。</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1，第 %2 部分</translation>
    </message>
</context>
<context>
    <name>meadow::PageLayout</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>meadow::PatternReader</name>
    <message>
        <source>This is a Life pattern, but the rules &quot;%1&quot; have several species. Choose the rules &quot;life&quot;.</source>
        <translation>这是一个 Life 图案，但规则“%1”有多个物种。请选择规则“life”。</translation>
    </message>
    <message>
        <source>There is no live cell in this pattern.</source>
        <translation>这个图案中没有活细胞。</translation>
    </message>
    <message>
        <source>The pattern is larger than the limit of %1 squares across.</source>
        <translation>图案超过了边长 %1 格的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell of a Life pattern.</source>
        <translation>“%1”不是 Life 图案中的格子。</translation>
    </message>
    <message>
        <source>This pattern is for the rule %1, and the rules &quot;life&quot; are B3/S23. Run it with a rule file of its own.</source>
        <translation>这个图案适用于规则 %1，而规则“life”是 B3/S23。请用单独的规则文件运行它。</translation>
    </message>
</context>
<context>
    <name>meadow::PlaybackBar</name>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <extracomment>Playback speed in steps per second.</extracomment>
        <translation>每秒 %L1 步</translation>
    </message>
    <message>
        <source>Play Tic &amp;by Tic</source>
        <translation>逐回合播放(&amp;B)</translation>
    </message>
    <message>
        <source>Next &amp;Tic</source>
        <translation>下一回合(&amp;T)</translation>
    </message>
    <message>
        <source>Previous T&amp;ic</source>
        <translation>上一回合(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Next Cycle</source>
        <translation>下一周期(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Cycle</source>
        <translation>上一周期(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;First Cycle</source>
        <translation>第一个周期(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last Cycle</source>
        <translation>最后一个周期(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减慢(&amp;S)</translation>
    </message>
    <message>
        <source>Cycle %L1 of %L2</source>
        <translation>周期 %L1 / %L2</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
</context>
<context>
    <name>meadow::PlaybackController</name>
    <message>
        <source>Nothing lives in this world.</source>
        <translation>这个世界里没有生命。</translation>
    </message>
    <message>
        <source>The world has died out.</source>
        <translation>世界中的生命已全部灭绝。</translation>
    </message>
    <message>
        <source>The world has not changed since cycle %1.</source>
        <translation>世界从周期 %1 起不再变化。</translation>
    </message>
</context>
<context>
    <name>meadow::PopulationChartPane</name>
    <message>
        <source>Species across</source>
        <translation>横轴物种</translation>
    </message>
    <message>
        <source>Species upward</source>
        <translation>纵轴物种</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation>相图</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a value in this run, and %2 the value in the pinned (baseline) run.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>meadow::PresentationMode</name>
    <message>
        <source>Changes fade in when you present.</source>
        <translation>演示时，变化会渐显。</translation>
    </message>
    <message>
        <source>Changes appear at once when you present.</source>
        <translation>演示时，变化会立即显示。</translation>
    </message>
    <message>
        <source>Page Down steps, C shows the chart, F6 goes cell by cell, F7 predicts, F8 lists the rules, and Esc leaves.</source>
        <translation>按 Page Down 前进一步，C 显示图表，F6 逐格演示，F7 预测，F8 列出规则，Esc 退出。</translation>
    </message>
</context>
<context>
    <name>meadow::PrintableExportDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>The picture was sent to the printer.</source>
        <translation>图片已发送到打印机。</translation>
    </message>
</context>
<context>
    <name>meadow::ProbeFindings</name>
    <message>
        <source>Meadow made %L1 calls to your creatures, with %L2 arrangements of neighbours and %L3 energies.</source>
        <translation>Meadow 对你的生物进行了 %L1 次调用，涵盖 %L2 种邻居排列和 %L3 种能量。</translation>
    </message>
</context>
<context>
    <name>meadow::ProcessMonitor</name>
    <message>
        <source>The program &quot;%1&quot; could not be started: it was not found, or may not be run.</source>
        <translation>无法启动程序“%1”：找不到它，或没有运行权限。</translation>
    </message>
    <message>
        <source>The program was stopped, because its output went on far beyond what this run needs. Does its loop end?</source>
        <translation>程序已被终止，因为它的输出远远超出了这次运行所需。它的循环会结束吗？</translation>
    </message>
    <message>
        <source>The program was stopped, because it wrote to the standard error without end.</source>
        <translation>程序已被终止，因为它不停地向标准错误写入内容。</translation>
    </message>
    <message>
        <source>The program is too slow: it was still printing cycles when it was stopped after %L1 s.</source>
        <translation>程序太慢：%L1 秒后被停止时，它仍在打印周期。</translation>
    </message>
    <message>
        <source>The program was stopped after %L1 s. It was waiting for input, but it gets all that it needs as arguments.</source>
        <translation>程序在 %L1 秒后被终止。它在等待输入，但所需的一切都已通过参数传入。</translation>
    </message>
    <message>
        <source>The program was stopped, because it did not end within the time limit of %L1 s. Is there an endless loop?</source>
        <translation>程序已被终止，因为它没有在 %L1 秒的时限内结束。是不是有死循环？</translation>
    </message>
    <message>
        <source>The program was stopped, because it used more than %L1 MB of memory.</source>
        <translation>程序已被终止，因为它使用的内存超过了 %L1 MB。</translation>
    </message>
    <message>
        <source>The program was stopped, because it started too many processes.</source>
        <translation>程序已被终止，因为它启动的进程太多。</translation>
    </message>
    <message>
        <source>The program was stopped, because it wrote more than %L1 MB of files.</source>
        <translation>程序已被终止，因为它写入的文件超过了 %L1 MB。</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>程序崩溃了。</translation>
    </message>
    <message>
        <source>The program did not start, because Java found no such main class. The command must name it with its package, and -cp the folder that holds the package.</source>
        <translation>程序没有启动，因为 Java 找不到该主类。命令中须写出带包名的类名，-cp 须指向包所在的文件夹。</translation>
    </message>
    <message>
        <source>The program crashed with an exception.</source>
        <translation>程序因异常而崩溃。</translation>
    </message>
    <message>
        <source>The program failed: it ended with the exit status %1.</source>
        <translation>程序运行失败：退出状态为 %1。</translation>
    </message>
</context>
<context>
    <name>meadow::ProgramOutput</name>
    <message>
        <source>run %1</source>
        <extracomment>%1 is the size, cycle count and seed. Used instead of a file name: &quot;First seen in run 5 3 1&quot;.</extracomment>
        <translation>运行 %1</translation>
    </message>
</context>
<context>
    <name>meadow::ProjectorWindow</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
</context>
<context>
    <name>meadow::PublicReportMessages</name>
    <message numerus="yes">
        <source>Meadow checked %Ln run(s), which are private.</source>
        <translation>
            <numerusform>Meadow 检查了 %Ln 次不公开的运行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::QuestionGenerator</name>
    <message>
        <source>These rules give nothing to ask about.</source>
        <translation>这套规则没有可以出题的内容。</translation>
    </message>
</context>
<context>
    <name>meadow::QueueModel</name>
    <message numerus="yes">
        <source>%Ln to act
in cycle %1</source>
        <translation>
            <numerusform>周期 %1
%Ln 个待行动</numerusform>
        </translation>
    </message>
    <message>
        <source>In cycle %1, it will be the turn of %2 at %3.</source>
        <translation>在周期 %1，将轮到 %3 处的 %2。</translation>
    </message>
</context>
<context>
    <name>meadow::QuizSession</name>
    <message numerus="yes">
        <source>You have %1 of %Ln square(s) right.</source>
        <translation>
            <numerusform>%Ln 个格子中，你答对了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>You may have updated the cells in place, one after another. Each cell should look at the old grid only.</source>
        <translation>你可能逐个原地更新了单元格。每个单元格都应该只看旧的网格。</translation>
    </message>
</context>
<context>
    <name>meadow::QuizWindow</name>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>预测内容</translation>
    </message>
    <message>
        <source>One square, every rule in turn</source>
        <translation>单个格子，轮流考查每条规则</translation>
    </message>
    <message>
        <source>One square of this run</source>
        <translation>当前运行中的一个格子</translation>
    </message>
    <message>
        <source>A whole small grid</source>
        <translation>整个小网格</translation>
    </message>
    <message>
        <source>Score for each rule</source>
        <translation>各规则的得分</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Other Questions</source>
        <translation>换一类题目</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一周期</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Next Question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>meadow::RandomInitializer</name>
    <message>
        <source>Under these rules the edges start empty, although they can come alive.</source>
        <translation>按这套规则，边缘一开始为空，但之后可以出现生命。</translation>
    </message>
    <message>
        <source>This is square number %1 to be filled from new Random(%2).</source>
        <translation>这是用 new Random(%2) 填充的第 %1 个格子。</translation>
    </message>
    <message>
        <source>Call number %1 of %2 on new Random(%3) gave x = %4.</source>
        <translation>对 new Random(%3) 第 %1 次调用 %2，得到 x = %4。</translation>
    </message>
    <message>
        <source>The square starts empty.</source>
        <translation>这个格子一开始为空。</translation>
    </message>
    <message>
        <source>The %1 starts here.</source>
        <translation>这里一开始是%1。</translation>
    </message>
</context>
<context>
    <name>meadow::Renderable</name>
    <message>
        <source>The page could not be printed.</source>
        <translation>无法打印此页。</translation>
    </message>
</context>
<context>
    <name>meadow::ReportMessages</name>
    <message>
        <source>Your output matches the reference.</source>
        <translation>你的输出与参考结果一致。</translation>
    </message>
    <message>
        <source>Every tic that was checked follows the rules.</source>
        <translation>检查过的每个回合都符合规则。</translation>
    </message>
    <message>
        <source>What could be read is right, but the text is not in the required form.</source>
        <translation>能读取的内容都正确，但文本不符合要求的格式。</translation>
    </message>
    <message>
        <source>Your output differs from the reference.</source>
        <translation>你的输出与参考结果不一致。</translation>
    </message>
    <message>
        <source>Your creatures do not follow the rules.</source>
        <translation>你的生物没有遵守规则。</translation>
    </message>
    <message>
        <source>Your program did not give a complete result.</source>
        <translation>你的程序没有给出完整的结果。</translation>
    </message>
    <message>
        <source>This output fits another diagnosis too: %1 To settle it, run: %2</source>
        <translation>这份输出也符合另一种诊断：%1要确定是哪一种，请运行：%2</translation>
    </message>
    <message>
        <source>This output fits another diagnosis too: %1</source>
        <translation>这份输出也符合另一种诊断：%1</translation>
    </message>
    <message>
        <source>The smallest run that was found to show it: %1</source>
        <translation>已找到的能暴露该问题的最小运行：%1</translation>
    </message>
    <message>
        <source>These rules were never exercised, so a mistake in them would not show: %1</source>
        <translation>以下规则从未用到，即使有错也显示不出来：%1</translation>
    </message>
    <message>
        <source>Every step matches. Name the run, to have its start and its length checked too.</source>
        <translation>每一步都一致。请指明是哪次运行，以便同时检查它的初始状态和周期数。</translation>
    </message>
    <message>
        <source>Your creatures follow the rules.</source>
        <translation>你的生物符合规则。</translation>
    </message>
    <message>
        <source>Your creatures follow the rules, but their files are not as the lab requires.</source>
        <translation>你的生物符合规则，但它们的文件不符合实验的要求。</translation>
    </message>
    <message>
        <source>Meadow could not complete the check.</source>
        <translation>Meadow 无法完成检查。</translation>
    </message>
    <message>
        <source>Your creatures cannot run in the lab as they are.</source>
        <translation>你的生物目前无法在实验包中运行。</translation>
    </message>
    <message>
        <source>The edition is not known, so the closest one was used: %1.</source>
        <translation>版本未知，因此使用了最接近的版本：%1。</translation>
    </message>
    <message>
        <source>The smallest run that was found to show one of these mistakes: %1</source>
        <translation>已找到的能显示其中一个错误的最小运行：%1</translation>
    </message>
</context>
<context>
    <name>meadow::ReportWriterMessages</name>
    <message>
        <source>First seen in %1, in cycle %2 at %3.</source>
        <translation>首次出现于 %1，周期 %2 的 %3 处。</translation>
    </message>
    <message>
        <source>First seen in cycle %1 at %2.</source>
        <translation>首次出现于周期 %1 的 %2 处。</translation>
    </message>
    <message>
        <source>See %1, line %2.</source>
        <translation>见 %1 第 %2 行。</translation>
    </message>
    <message>
        <source>This is about %1.</source>
        <translation>此问题涉及 %1。</translation>
    </message>
    <message>
        <source>The same goes for all the other runs.</source>
        <translation>其他所有运行也是如此。</translation>
    </message>
    <message>
        <source>The same goes for: %1.</source>
        <translation>有同样问题的还有：%1。</translation>
    </message>
    <message numerus="yes">
        <source>It shows %Ln time(s).</source>
        <translation>
            <numerusform>共出现 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Failures:</source>
        <translation>故障：</translation>
    </message>
    <message>
        <source>Logic:</source>
        <translation>逻辑：</translation>
    </message>
    <message>
        <source>Not explained:</source>
        <translation>未能解释：</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>格式：</translation>
    </message>
    <message>
        <source>%1, cycle %2, at %3: you have &quot;%4&quot; and should have &quot;%5&quot; (%6).</source>
        <translation>%1，周期 %2，%3 处：你的是“%4”，应为“%5”（%6）。</translation>
    </message>
    <message>
        <source>Root errors, each judged from your own previous grid (%L1 in all):</source>
        <translation>根源错误，均根据你自己的上一个网格判定（共 %L1 处）：</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>备注：</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
</context>
<context>
    <name>meadow::ResultsDirectoryMessages</name>
    <message>
        <source>%1 could not be replaced: %2.</source>
        <translation>无法替换 %1：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) of the previous results are not in the new ones, so the previous results were kept in %1.</source>
        <translation>
            <numerusform>先前的结果中有 %Ln 名学生不在新结果中，因此先前的结果已保留在 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that Meadow did not write were in the way, and were kept in %1.</source>
        <translation>原位置有并非 Meadow 写入的文件，它们已保留在 %1。</translation>
    </message>
    <message>
        <source>The results need a folder of their own, apart from the submissions, and %1 overlaps them.</source>
        <translation>结果需要一个与提交的作业分开的文件夹，而 %1 与它们重叠。</translation>
    </message>
    <message>
        <source>The results cannot go into %1, since the starter files there are given to every student&apos;s program.</source>
        <translation>结果不能放入 %1，因为那里的起始文件会提供给每个学生的程序。</translation>
    </message>
    <message>
        <source>The results cannot be written to %1: %2.</source>
        <translation>无法把结果写入 %1：%2。</translation>
    </message>
    <message>
        <source>The previous table of marks was kept as %1.</source>
        <translation>之前的成绩表已保留为 %1。</translation>
    </message>
    <message>
        <source>Some feedback pages had been edited, so the previous results were kept in %1.</source>
        <translation>有些反馈页面被编辑过，因此之前的结果已保留在 %1。</translation>
    </message>
</context>
<context>
    <name>meadow::Rubric</name>
    <message>
        <source>The output is complete, and the program ends cleanly.</source>
        <translation>输出完整，程序正常结束。</translation>
    </message>
    <message>
        <source>The text has the required form.</source>
        <translation>文本符合要求的格式。</translation>
    </message>
    <message>
        <source>There is no criterion &quot;%1&quot;. %2</source>
        <translation>没有评分项“%1”。%2</translation>
    </message>
    <message>
        <source>At least one weight must be above 0.</source>
        <translation>至少要有一个权重大于 0。</translation>
    </message>
    <message>
        <source>A weight is a criterion or a species, and a number, as in format=2; not &quot;%1&quot;.</source>
        <translation>权重由评分项或物种加一个数组成，例如 format=2，不能是“%1”。</translation>
    </message>
    <message>
        <source>The weight of &quot;%1&quot; must be a number from 0 to %2, not %3.</source>
        <translation>“%1”的权重必须是 0 到 %2 之间的数，而不是 %3。</translation>
    </message>
    <message>
        <source>There is a mistake in the rule &quot;%1&quot;.</source>
        <translation>规则“%1”有错误。</translation>
    </message>
    <message>
        <source>the rule &quot;%1&quot;</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>There is too little correct output to confirm %1.</source>
        <extracomment>%1 is the topic of a grading criterion, such as &quot;the start&quot;.</extracomment>
        <translation>正确的输出太少，无法确认%1。</translation>
    </message>
    <message>
        <source>The output is incomplete, or the program does not end cleanly.</source>
        <translation>输出不完整，或程序没有正常结束。</translation>
    </message>
    <message>
        <source>that every run is completed</source>
        <translation>每次运行都已完成</translation>
    </message>
    <message>
        <source>The text is not in the required form.</source>
        <translation>文本不符合要求的格式。</translation>
    </message>
    <message>
        <source>the form of the text</source>
        <translation>文本的格式</translation>
    </message>
</context>
<context>
    <name>meadow::RuleCompiler</name>
    <message>
        <source>A rule set can have at most %1 species.</source>
        <translation>一套规则最多只能有 %1 个物种。</translation>
    </message>
    <message>
        <source>The species&apos; shares of the start add up to more than 1.</source>
        <translation>各物种的初始占比之和大于 1。</translation>
    </message>
    <message>
        <source>The least energy is more than the most.</source>
        <translation>能量下限大于上限。</translation>
    </message>
    <message>
        <source>There is no living species. Each begins with a line [[species]].</source>
        <translation>没有任何有生命的物种。每个物种以一行 [[species]] 开头。</translation>
    </message>
    <message>
        <source>This species needs a name.</source>
        <translation>这个物种需要一个名称。</translation>
    </message>
    <message>
        <source>This species needs a symbol.</source>
        <translation>这个物种需要一个符号。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken already.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>The symbol &quot;%1&quot; is taken already, by &quot;%2&quot;.</source>
        <translation>符号“%1”已被“%2”占用。</translation>
    </message>
    <message>
        <source>There is no species &quot;%1&quot;. %2</source>
        <translation>没有物种“%1”。%2</translation>
    </message>
    <message>
        <source>This rule needs a condition, or &quot;else&quot;.</source>
        <translation>这条规则需要一个条件，或者写“else”。</translation>
    </message>
    <message>
        <source>This rule needs to say what happens.</source>
        <translation>这条规则需要写明结果。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleEditor</name>
    <message>
        <source>The rules as text</source>
        <translation>文本形式的规则</translation>
    </message>
    <message>
        <source>Species and rules</source>
        <translation>物种和规则</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Close the Rule Editor</source>
        <translation>关闭规则编辑器</translation>
    </message>
    <message>
        <source>Until this is mended, the last good rules keep running.</source>
        <translation>改正之前，将继续使用上一次有效的规则。</translation>
    </message>
    <message>
        <source>These rules are running.</source>
        <translation>正在按这些规则运行。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Rule %1 of &quot;%2&quot;: %3</source>
        <translation>“%2”的第 %1 条规则：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>“%1”：%2</translation>
    </message>
</context>
<context>
    <name>meadow::RuleExplainer</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a quantity and %2 is its value, as in &quot;its age (3)&quot;.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>this rule</source>
        <translation>这条规则</translation>
    </message>
    <message>
        <source>this part of the rule</source>
        <translation>规则这一部分</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 is nearby</source>
        <translation>附近有%1</translation>
    </message>
    <message>
        <source>%1 are nearby</source>
        <translation>附近有%1</translation>
    </message>
    <message>
        <source>%1, and %2 needs %3</source>
        <extracomment>%1 is a clause (&quot;4 rabbits are nearby&quot;), %2 is &quot;this rule&quot; or a newborn (&quot;a new fox&quot;), and %3 is a bound (&quot;at least 3&quot;).</extracomment>
        <translation>%1，满足%2“%3”的要求</translation>
    </message>
    <message>
        <source>%1; %2 needs %3</source>
        <extracomment>%1 is a clause (&quot;only 2 rabbits are nearby&quot;), %2 is &quot;this rule&quot; or a newborn (&quot;a new fox&quot;), and %3 is a bound (&quot;at least 3&quot;).</extracomment>
        <translation>%1，而%2要求“%3”</translation>
    </message>
    <message>
        <source>exactly %1 is nearby</source>
        <translation>附近恰好有%1</translation>
    </message>
    <message>
        <source>exactly %1 are nearby</source>
        <translation>附近恰好有%1</translation>
    </message>
    <message>
        <source>only %1 is nearby</source>
        <translation>附近只有%1</translation>
    </message>
    <message>
        <source>only %1 are nearby</source>
        <translation>附近只有%1</translation>
    </message>
    <message>
        <source>%1, and no %2</source>
        <extracomment>%1 is a clause such as &quot;2 rabbits are nearby&quot;, and %2 is an absent species such as &quot;foxes&quot;.</extracomment>
        <translation>%1，没有%2</translation>
    </message>
    <message>
        <source>%1, so there are %2</source>
        <extracomment>%1 is a clause such as &quot;3 foxes and 2 rabbits are nearby&quot;, and %2 is a ratio phrase such as &quot;more foxes than rabbits&quot;.</extracomment>
        <translation>%1，所以%2</translation>
    </message>
    <message>
        <source>%1 is %2, which is less than %3</source>
        <translation>%1是%2，小于%3</translation>
    </message>
    <message>
        <source>%1 is %2, which is more than %3</source>
        <translation>%1是%2，大于%3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>%1 is a quantity such as &quot;its age&quot;, and %2 is its numeric value.</extracomment>
        <translation>%1是%2</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFieldDelegate</name>
    <message>
        <source>a condition</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFile</name>
    <message>
        <source>The rules are longer than the limit of %1 MB.</source>
        <translation>规则的长度超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>There is no engine &quot;%1&quot;. %2</source>
        <translation>没有引擎“%1”。%2</translation>
    </message>
    <message>
        <source>A rule file for Meadow. Of each species&apos; rules, the first that holds decides.</source>
        <translation>Meadow 规则文件。每个物种由第一条成立的规则决定。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFormPage</name>
    <message>
        <source>Add Species</source>
        <translation>添加物种</translation>
    </message>
    <message>
        <source>Remove the Species</source>
        <translation>删除物种</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Rules for &quot;%1&quot;: the first that holds decides</source>
        <translation>“%1”的规则：由第一条成立的规则决定</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Drag an underlined number sideways, or press Alt+Up or Alt+Down.</source>
        <translation>左右拖动带下划线的数，或按 Alt+上、Alt+下。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleFrequencyPane</name>
    <message>
        <source>Rules, and how often each fires</source>
        <translation>规则及各自的触发次数</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未触发</translation>
    </message>
    <message>
        <source>How often each rule fires up to cycle %L1. Pick one to go to its next case.</source>
        <translation>截至周期 %L1 各规则的触发次数。选择一条即可跳到它下一次触发的地方。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleLinter</name>
    <message>
        <source>Warning: this rule can fire with nothing to attack, which would stop the run. Have it count its prey.</source>
        <translation>警告：这条规则可能在没有攻击对象时触发，导致运行中止。请在条件中统计猎物的数量。</translation>
    </message>
    <message>
        <source>Warning: this rule can fire with no empty square, which would stop the run. Put a rule for #empty&lt;1 before it.</source>
        <translation>警告：这条规则可能在没有空位时触发，导致运行中止。请在它前面加一条 #empty&lt;1 的规则。</translation>
    </message>
    <message>
        <source>Warning: this rule can never fire. It never holds, or an earlier rule always comes first.</source>
        <translation>警告：这条规则永远不会触发。它从不成立，或者总有前面的规则先成立。</translation>
    </message>
    <message>
        <source>Warning: this species can never appear. This world starts without it, and no rule can create it. Paint it into the world.</source>
        <translation>警告：这个物种永远不会出现。这个世界开始时没有它，也没有规则能产生它。请把它绘制到世界中。</translation>
    </message>
    <message>
        <source>Warning: this species can never appear. Its share is 0, and no rule can create it. Give it a share, or paint it.</source>
        <translation>警告：这个物种永远不会出现。它的占比为 0，也没有规则能产生它。请给它一个占比，或绘制它。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOccurrenceFinder</name>
    <message>
        <source>This rule fired neither in this run nor in any of the small random worlds that were tried. You can paint a case for it.</source>
        <translation>无论在这次运行中，还是在尝试过的随机小世界中，这条规则都没有触发。你可以为它绘制一个例子。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverview</name>
    <message>
        <source>Energy: %1.</source>
        <translation>能量：%1。</translation>
    </message>
    <message>
        <source>The first rule that applies decides.</source>
        <translation>由第一条适用的规则决定。</translation>
    </message>
    <message>
        <source>Always:</source>
        <translation>总是：</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>否则：</translation>
    </message>
    <message>
        <source>If %1:</source>
        <extracomment>%1 is a clause such as &quot;there is no grass nearby&quot;. The rule&apos;s result follows.</extracomment>
        <translation>如果%1：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rule(s) not shown.</source>
        <translation>
            <numerusform>另有 %Ln 条规则未显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>moving costs %1</source>
        <translation>移动消耗 %1</translation>
    </message>
    <message>
        <source>moving adds %1</source>
        <translation>移动增加 %1</translation>
    </message>
    <message>
        <source>staying costs %1</source>
        <translation>停留消耗 %1</translation>
    </message>
    <message>
        <source>staying adds %1</source>
        <translation>停留增加 %1</translation>
    </message>
    <message>
        <source>a child takes %1%</source>
        <extracomment>An item in a list of effects on energy.</extracomment>
        <translation>后代分走 %1%</translation>
    </message>
    <message>
        <source>eating adds the prey&apos;s energy</source>
        <translation>捕食获得猎物的全部能量</translation>
    </message>
    <message>
        <source>eating adds %1% of the prey&apos;s energy</source>
        <translation>捕食获得猎物能量的 %1%</translation>
    </message>
    <message>
        <source>the minimum is %1</source>
        <translation>下限为 %1</translation>
    </message>
    <message>
        <source>the maximum is %1</source>
        <translation>上限为 %1</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Separates the clauses of a list.</extracomment>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverviewView</name>
    <message>
        <source>Rule Overview</source>
        <translation>规则总览</translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverviewWindow</name>
    <message>
        <source>Rule Overview</source>
        <translation>规则总览</translation>
    </message>
</context>
<context>
    <name>meadow::RuleSet</name>
    <message>
        <source>Changed rules: %1</source>
        <translation>已修改的规则：%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A creature&apos;s type name and id: &quot;plip 12&quot;.</extracomment>
        <translation>%2 号 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A cell type name and its age or energy: &quot;Fox, age 2&quot;.</extracomment>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>meadow::RuleSetSerializer</name>
    <message>
        <source>The %1 is written in C++ with no list of rules, so it cannot be written down.</source>
        <translation>%1 是用 C++ 编写的，没有规则列表，因此无法写成规则。</translation>
    </message>
</context>
<context>
    <name>meadow::RuleTableModel</name>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>那么</translation>
    </message>
    <message>
        <source>In plain words (optional)</source>
        <translation>文字说明（可选）</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <extracomment>An outcome in the handout&apos;s notation, and in words: &quot;X (new: fox)&quot;.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>meadow::RunConfig</name>
    <message>
        <source>The seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>meadow::RunConfigToolBar</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>New Random S&amp;eed</source>
        <translation>新的随机种子(&amp;E)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Your own world</source>
        <translation>自定义世界</translation>
    </message>
    <message>
        <source>Random world</source>
        <translation>随机世界</translation>
    </message>
    <message>
        <source>Random world…</source>
        <translation>随机世界…</translation>
    </message>
</context>
<context>
    <name>meadow::RunParameters</name>
    <message>
        <source>A run is three numbers: its size, its cycles and its seed; not &quot;%1&quot;.</source>
        <translation>一次运行由三个数确定：大小、周期数和种子；而不是“%1”。</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The number of cycles</source>
        <translation>周期数</translation>
    </message>
</context>
<context>
    <name>meadow::ScoreResult</name>
    <message>
        <source>The last grid is wrong, and with no single step to judge, the mistake cannot be charged to a rule.</source>
        <translation>最后一个网格有误，而且没有可供判断的单步，因此无法把错误归到某条规则上。</translation>
    </message>
</context>
<context>
    <name>meadow::SpaceCellNormalizer</name>
    <message>
        <source>The output has a space where the handout has &quot;%1&quot;.</source>
        <translation>作业说明中是“%1”的地方，输出中却是空格。</translation>
    </message>
</context>
<context>
    <name>meadow::SpellingSuggestion</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>你是想写“%1”吗？</translation>
    </message>
    <message>
        <source>The choices are: %1</source>
        <translation>可选的有：%1</translation>
    </message>
</context>
<context>
    <name>meadow::StateTable</name>
    <message>
        <source>These rules tell too many ages apart: all species together can have at most %1 states, one for each age.</source>
        <translation>这套规则区分的年龄太多：每个年龄占一个状态，所有物种合计最多只能有 %1 个状态。</translation>
    </message>
</context>
<context>
    <name>meadow::StreamingCompare</name>
    <message>
        <source>All of this long output was checked, but only its first cycles are kept to be shown.</source>
        <translation>这份输出很长，已全部检查，但只保留最前面的一些周期用于显示。</translation>
    </message>
</context>
<context>
    <name>meadow::StringUtils</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1必须是 %2 到 %3 之间的整数，不能是“%4”。</translation>
    </message>
</context>
<context>
    <name>meadow::StudentProgram</name>
    <message>
        <source>The sandbox failed: %1</source>
        <translation>沙箱出错：%1</translation>
    </message>
    <message>
        <source>the trace</source>
        <translation>跟踪记录</translation>
    </message>
    <message>
        <source>The program is built in a copy of %1, which is larger than the limit of %2 MB. Move it to a folder of its own.</source>
        <translation>程序在 %1 的副本中构建，而它超过了 %2 MB 的上限。请把程序移到单独的文件夹中。</translation>
    </message>
    <message>
        <source>The program could not be run on this machine: %1.</source>
        <translation>无法在这台机器上运行程序：%1。</translation>
    </message>
    <message>
        <source>The program could not be run, because the temporary directory %1 is full.</source>
        <translation>无法运行程序，因为临时目录 %1 已满。</translation>
    </message>
    <message>
        <source>The class path entry &quot;%1&quot; does not exist.</source>
        <translation>类路径中的“%1”不存在。</translation>
    </message>
    <message>
        <source>the step from cycle %1 of size %2 and seed %3</source>
        <translation>大小为 %2、种子为 %3 时从第 %1 周期开始的一步</translation>
    </message>
    <message>
        <source>There is no Java file directly in %1. Choose the folder that holds the sources, or name them in the build command, as in &quot;javac -d . src/*.java&quot;.</source>
        <translation>%1 下没有 Java 文件。请选择存放源代码的文件夹，或在构建命令中写明源文件，例如 &quot;javac -d . src/*.java&quot;。</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionExtractor</name>
    <message>
        <source>%1 lies within more than the limit of %2 archives.</source>
        <translation>%1 的嵌套超过了 %2 层压缩包的上限。</translation>
    </message>
    <message>
        <source>%1 holds a link or a picture, which Meadow does not read.</source>
        <translation>%1 含有链接或图片，Meadow 不会读取。</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionFiles</name>
    <message>
        <source>%1 and %2 differ. Keep the one that counts, and grade again.</source>
        <translation>%1 和 %2 内容不同。请只保留要计分的那个，然后重新评分。</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionLoader</name>
    <message>
        <source>There is no folder or zip &quot;%1&quot; that can be read.</source>
        <translation>没有可读取的文件夹或 zip 文件“%1”。</translation>
    </message>
    <message>
        <source>%1 could not be unpacked: %2.</source>
        <translation>无法解压 %1：%2。</translation>
    </message>
    <message>
        <source>There is no submission in &quot;%1&quot;.</source>
        <translation>“%1”中没有提交的作业。</translation>
    </message>
    <message>
        <source>%1 is a link, which Meadow does not follow.</source>
        <translation>%1 是一个链接，Meadow 不会打开它。</translation>
    </message>
    <message>
        <source>The download has no folder %1.</source>
        <translation>下载内容中没有文件夹 %1。</translation>
    </message>
    <message>
        <source>These folders were read as sections, with a student for each entry in them: %1. Check the students&apos; names.</source>
        <translation>这些文件夹被当作班级读取，其中每一项算一名学生：%1。请核对学生姓名。</translation>
    </message>
    <message>
        <source>These folders were read as one student each: %1. If they are sections, rename them as in &quot;Section 1&quot;, and grade again.</source>
        <translation>这些文件夹各被当作一名学生：%1。如果它们是班级，请改成 &quot;Section 1&quot; 这样的名称，然后重新评分。</translation>
    </message>
    <message>
        <source>Names that differ only in a final digit were read as different students: %1. If they are one student&apos;s files, give each student a folder.</source>
        <translation>仅末位数字不同的名称被当作不同的学生：%1。如果它们是同一名学生的文件，请给每名学生一个文件夹。</translation>
    </message>
    <message>
        <source>There are only hidden files, which are not read: %1.</source>
        <translation>只有隐藏文件，而隐藏文件不会被读取：%1。</translation>
    </message>
</context>
<context>
    <name>meadow::SubmissionRunner</name>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; is not to be found in the sandbox. If it is installed outside /usr, name its folder among the tools.</source>
        <translation>在沙箱中找不到程序“%1”。如果它安装在 /usr 之外，请把它的文件夹列入工具。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; is not installed.</source>
        <translation>程序“%1”未安装。</translation>
    </message>
    <message>
        <source>There is no Java source to run among these files: %1.</source>
        <translation>这些文件中没有可运行的 Java 源代码：%1。</translation>
    </message>
    <message>
        <source>The command needs %1, which is not among these files: %2.</source>
        <translation>命令需要 %1，但它不在这些文件中：%2。</translation>
    </message>
    <message>
        <source>The creatures compile only with the student&apos;s own copy of huglife/, so that one was used.</source>
        <translation>这些生物只有用学生自己的 huglife/ 才能编译，因此使用了那一份。</translation>
    </message>
</context>
<context>
    <name>meadow::SweepAxisEditor</name>
    <message>
        <source>from:to:step</source>
        <translation>起点:终点:步长</translation>
    </message>
    <message>
        <source>A range such as 3:8, a range with its step such as 0:1:0.1, or a list such as 10,20,40.</source>
        <translation>可以是范围（如 3:8）、带步长的范围（如 0:1:0.1）或列表（如 10,20,40）。</translation>
    </message>
</context>
<context>
    <name>meadow::SweepCharts</name>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群数量</translation>
    </message>
    <message>
        <source>Percent of the runs</source>
        <translation>占全部运行的百分比</translation>
    </message>
</context>
<context>
    <name>meadow::SweepExportDialog</name>
    <message>
        <source>Export the Experiment</source>
        <translation>导出实验</translation>
    </message>
    <message>
        <source>How often each species dies out</source>
        <translation>各物种灭绝的频率</translation>
    </message>
    <message>
        <source>How each run ends</source>
        <translation>每次运行的结局</translation>
    </message>
    <message>
        <source>The median and the quartiles over time</source>
        <translation>中位数和四分位数随时间的变化</translation>
    </message>
    <message>
        <source>Every population of every run</source>
        <translation>每次运行的全部种群数量</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>The heat map of each species</source>
        <translation>每个物种的热图</translation>
    </message>
</context>
<context>
    <name>meadow::SweepParameter</name>
    <message>
        <source>The size of the world</source>
        <translation>世界的大小</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <translation>%1 不能为 %2。%3</translation>
    </message>
    <message>
        <source>The values are a range such as 3:8 or 0:1:0.1, or a list such as 10,20,40; not &quot;%1&quot;.</source>
        <translation>取值应为范围（如 3:8 或 0:1:0.1）或列表（如 10,20,40），不能是“%1”。</translation>
    </message>
    <message>
        <source>An experiment can have at most %L1 values.</source>
        <translation>一个实验最多只能有 %L1 个取值。</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>大小 %1</translation>
    </message>
    <message>
        <source>%1 cannot be %2 while %3 is %4. %5</source>
        <translation>当 %3 为 %4 时，%1 不能为 %2。%5</translation>
    </message>
</context>
<context>
    <name>meadow::SweepResults</name>
    <message>
        <source>This experiment would keep more than the limit of %L1 populations. Take fewer seeds, values or cycles.</source>
        <translation>这个实验要保存的种群数量数据超过了 %L1 条的上限。请减少种子、取值或周期。</translation>
    </message>
    <message>
        <source>The run with the seed %1 cannot go on. %2</source>
        <translation>种子为 %1 的运行无法继续。%2</translation>
    </message>
    <message>
        <source>An experiment can vary at most two parameters.</source>
        <translation>一个实验最多只能改变两个参数。</translation>
    </message>
    <message>
        <source>Both parameters are %1. Choose two different ones.</source>
        <translation>两个参数都是 %1。请选择两个不同的参数。</translation>
    </message>
    <message>
        <source>This experiment has %L1 pairs of values, and the limit is %L2.</source>
        <translation>这个实验有 %L1 对取值，而上限是 %L2。</translation>
    </message>
</context>
<context>
    <name>meadow::SweepResultsPane</name>
    <message>
        <source>The value that is shown</source>
        <translation>显示的取值</translation>
    </message>
    <message>
        <source>The median population, and the middle half of the runs. A click opens the nearest run.</source>
        <translation>种群数量的中位数，以及居中的一半运行所在的范围。单击可打开最接近的运行。</translation>
    </message>
    <message>
        <source>How each run ends. A click opens it.</source>
        <translation>每次运行的结局。单击可打开。</translation>
    </message>
    <message>
        <source>%1, from a given world of size %2</source>
        <translation>%1，从大小为 %2 的给定世界开始</translation>
    </message>
    <message>
        <source>%1, from random worlds of size %2</source>
        <translation>%1，从大小为 %2 的随机世界开始</translation>
    </message>
    <message numerus="yes">
        <source>The results of %Ln seed(s): %1</source>
        <extracomment>%1 is a configuration summary, such as &quot;HugLife, from random worlds of size 30&quot;.</extracomment>
        <translation>
            <numerusform>%Ln 个种子的结果：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from a given world at various sizes</source>
        <translation>%1，从不同大小的给定世界开始</translation>
    </message>
    <message>
        <source>%1, from random worlds of various sizes</source>
        <translation>%1，从不同大小的随机世界开始</translation>
    </message>
    <message>
        <source>%1, from a given world at sizes %2 to %3</source>
        <translation>%1，从大小为 %2 到 %3 的给定世界开始</translation>
    </message>
    <message>
        <source>%1, from random worlds of sizes %2 to %3</source>
        <translation>%1，从大小为 %2 到 %3 的随机世界开始</translation>
    </message>
    <message>
        <source>The median population, and the middle half of the runs</source>
        <translation>种群数量的中位数，以及居中的一半运行所在的范围</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>种群数量</translation>
    </message>
</context>
<context>
    <name>meadow::SweepRunsModel</name>
    <message>
        <source>gone at %L1</source>
        <translation>周期 %L1 灭绝</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>meadow::TeachController</name>
    <message>
        <source>Find an Example</source>
        <translation>查找例子</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>That rule never fired in your run, so this is the smallest world that was found to show it. Undo takes you back.</source>
        <translation>那条规则在你的运行中从未触发，这是找到的能展示它的最小世界。撤销即可返回。</translation>
    </message>
</context>
<context>
    <name>meadow::TemporaryDirectory</name>
    <message>
        <source>No temporary folder could be made in %1: %2.</source>
        <translation>无法在 %1 中创建临时文件夹：%2。</translation>
    </message>
</context>
<context>
    <name>meadow::TerminalText</name>
    <message>
        <source>Your program printed an exception that it caught, and went on: %1</source>
        <translation>你的程序打印了一个已捕获的异常，然后继续运行：%1</translation>
    </message>
</context>
<context>
    <name>meadow::TextExportDialog</name>
    <message>
        <source>Export as Text</source>
        <translation>导出为文本</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source>The preview shows only the beginning.</source>
        <translation>预览只显示开头部分。</translation>
    </message>
</context>
<context>
    <name>meadow::TextFindingReporter</name>
    <message>
        <source>%1: The world is not known, so the first grid was taken as given.</source>
        <translation>%1：不知道起始世界，因此以第一个网格为准。</translation>
    </message>
    <message>
        <source>%1: The run is not known, so the start and the number of cycles were not checked.</source>
        <translation>%1：不知道是哪次运行，因此没有检查初始状态和周期数。</translation>
    </message>
</context>
<context>
    <name>meadow::Theme</name>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>meadow::TicExampleMessages</name>
    <message>
        <source>This is up to chance.</source>
        <translation>这取决于随机数。</translation>
    </message>
    <message>
        <source>This holds %L1% of the time.</source>
        <translation>这有 %L1% 的概率成立。</translation>
    </message>
    <message>
        <source>Line %1: in cycle %2, your %3 at (%4,%5) chose %6</source>
        <translation>第 %1 行：在周期 %2，你位于 (%4,%5) 的 %3 选择了 %6</translation>
    </message>
    <message>
        <source>Its energy was %1 before choosing, %2 after choosing, and %3 after acting.</source>
        <translation>它的能量在选择前是 %1，选择后是 %2，行动后是 %3。</translation>
    </message>
    <message>
        <source>Its prey had %1.</source>
        <translation>猎物的能量是 %1。</translation>
    </message>
    <message>
        <source>Its child got %1.</source>
        <translation>后代得到的能量是 %1。</translation>
    </message>
    <message>
        <source>A new %1</source>
        <translation>新建的 %1</translation>
    </message>
    <message>
        <source>Your %1 carried out %2</source>
        <translation>你的 %1 执行了 %2</translation>
    </message>
    <message>
        <source>Your %1 chose %2</source>
        <translation>你的 %1 选择了 %2</translation>
    </message>
    <message>
        <source>Its energy was %1.</source>
        <translation>它的能量为 %1。</translation>
    </message>
    <message>
        <source>Its energy was %1 before choosing, and %2 after choosing.</source>
        <translation>它的能量在选择前为 %1，选择后为 %2。</translation>
    </message>
    <message>
        <source>Its energy was %1 before acting, and %2 after acting.</source>
        <translation>它的能量在行动前为 %1，行动后为 %2。</translation>
    </message>
    <message>
        <source>Your %1 when the call failed</source>
        <translation>调用失败时你的 %1</translation>
    </message>
    <message>
        <source>It saw &quot;%1&quot; at the top, &quot;%2&quot; at the bottom, &quot;%3&quot; on the left and &quot;%4&quot; on the right.</source>
        <translation>它看到上方是“%1”，下方是“%2”，左侧是“%3”，右侧是“%4”。</translation>
    </message>
    <message>
        <source>The rules say:</source>
        <translation>按照规则：</translation>
    </message>
    <message>
        <source>Its energy should become %1.</source>
        <translation>它的能量应变为 %1。</translation>
    </message>
    <message>
        <source>Its energy should stay %1.</source>
        <translation>它的能量应保持为 %1。</translation>
    </message>
    <message>
        <source>Its energy should become %1, held to the limit of %2.</source>
        <translation>它的能量应变为 %1，受限值约束，取 %2。</translation>
    </message>
    <message>
        <source>Meadow called this method directly, so the creature made no choice.</source>
        <translation>Meadow 直接调用了这个方法，因此该生物没有做出选择。</translation>
    </message>
</context>
<context>
    <name>meadow::TicExplainer</name>
    <message>
        <source>Tic %L1: it is the turn of %2 at %3.</source>
        <translation>回合 %L1：轮到 %3 处的 %2。</translation>
    </message>
    <message>
        <source>It saw</source>
        <translation>它看到的</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>It eats %1 at %2, whose energy was %3.</source>
        <translation>它吃掉了 %2 处的 %1，后者的能量为 %3。</translation>
    </message>
    <message>
        <source>Its child is %1 at %2, with energy %3.</source>
        <translation>它的后代是 %2 处的 %1，能量为 %3。</translation>
    </message>
    <message>
        <source>Its energy stays %1.</source>
        <translation>它的能量仍为 %1。</translation>
    </message>
    <message>
        <source>Energy: %1, which is held to the limit of %2.</source>
        <translation>能量：%1，受限值约束，取 %2。</translation>
    </message>
    <message>
        <source>Energy: %1. That is below 0, so it will starve at its next turn.</source>
        <translation>能量：%1。已低于 0，所以它会在自己的下一个回合饿死。</translation>
    </message>
    <message>
        <source>Energy: %1.</source>
        <translation>能量：%1。</translation>
    </message>
    <message>
        <source>It was eaten at %1 by %2.</source>
        <translation>它在 %1 被 %2 吃掉。</translation>
    </message>
    <message>
        <source>It was born at %1 to %2.</source>
        <translation>它在 %1 出生，亲代是 %2。</translation>
    </message>
    <message>
        <source>It moved to %1.</source>
        <translation>它移到了 %1。</translation>
    </message>
    <message>
        <source>It gave birth to %1 at %2.</source>
        <translation>它在 %2 生下了 %1。</translation>
    </message>
    <message>
        <source>It ate %1 at %2.</source>
        <translation>它在 %2 吃掉了 %1。</translation>
    </message>
    <message>
        <source>It stayed at %1.</source>
        <translation>它留在 %1。</translation>
    </message>
    <message>
        <source>It starved at %1.</source>
        <translation>它在 %1 饿死。</translation>
    </message>
    <message>
        <source>It died at %1.</source>
        <translation>它在 %1 死亡。</translation>
    </message>
    <message>
        <source>Its only choice is %1, which it takes with no draw.</source>
        <translation>它只能选 %1，不抽取随机数。</translation>
    </message>
    <message>
        <source>It can choose %1, and takes the first with no draw.</source>
        <translation>它可以选 %1，并直接选第一个，不抽取随机数。</translation>
    </message>
    <message>
        <source>It can choose %1. The draw nextInt(%2) gives %3, which picks %4.</source>
        <translation>它可以选 %1。抽取 nextInt(%2) 得到 %3，因此选中 %4。</translation>
    </message>
    <message>
        <source>It can only choose %1, but still calls nextInt(1).</source>
        <translation>它只能选 %1，但仍会调用 nextInt(1)。</translation>
    </message>
    <message>
        <source>Its colour drifts: red goes from %2 to %3, a random step of at most %1.</source>
        <translation>它的颜色发生漂移：红色分量从 %2 变为 %3，随机变化量不超过 %1。</translation>
    </message>
</context>
<context>
    <name>meadow::TomlNode</name>
    <message>
        <source>A date or a time has no use here.</source>
        <translation>此处不能使用日期或时间。</translation>
    </message>
    <message>
        <source>This key has too many dots.</source>
        <translation>这个键中的点号太多。</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1.</source>
        <translation>这不是有效的 TOML。%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here.</source>
        <translation>此处缺少“%1”。</translation>
    </message>
    <message>
        <source>A table is expected here, with the keys: %1</source>
        <translation>此处应为一个表，包含以下键：%1</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here. %2</source>
        <translation>此处无法识别键“%1”。%2</translation>
    </message>
    <message>
        <source>a newer Meadow</source>
        <translation>Meadow 的较新版本</translation>
    </message>
    <message>
        <source>This file was written by %1 in format %2, and Meadow %3 reads only up to format %4. Please update Meadow.</source>
        <translation>这个文件由 %1 以格式 %2 写入，而 Meadow %3 最高只能读取格式 %4。请更新 Meadow。</translation>
    </message>
    <message>
        <source>A plain value is expected here, not a table.</source>
        <translation>此处应为普通的值，而不是表。</translation>
    </message>
    <message>
        <source>This</source>
        <translation>此项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of tables, as [[%1]] makes it.</source>
        <translation>“%1”必须是表的列表，即用 [[%1]] 写出的形式。</translation>
    </message>
</context>
<context>
    <name>meadow::TraceAnalyzer</name>
    <message>
        <source>This is a transcript. HugLife is checked from traces, which &quot;meadow-cli tracer&quot; helps to make.</source>
        <translation>这是运行记录。检查 HugLife 要用跟踪记录，可借助“meadow-cli tracer”生成。</translation>
    </message>
</context>
<context>
    <name>meadow::TraceReader</name>
    <message>
        <source>Text that is no tic was passed over: &quot;%1&quot;</source>
        <translation>已跳过不是回合的文本：“%1”</translation>
    </message>
</context>
<context>
    <name>meadow::TraceScorer</name>
    <message>
        <source>A %1&apos;s energy follows its actions.</source>
        <translation>%1 的能量随动作正确变化。</translation>
    </message>
    <message>
        <source>A %1 shares its energy with a new child.</source>
        <translation>%1 把能量分给新生的后代。</translation>
    </message>
    <message>
        <source>A %1 has the right colour.</source>
        <translation>%1 的颜色正确。</translation>
    </message>
    <message>
        <source>A %1 has the right name.</source>
        <translation>%1 的名称正确。</translation>
    </message>
    <message>
        <source>A %1&apos;s energy changes wrongly.</source>
        <translation>%1 的能量变化不对。</translation>
    </message>
    <message>
        <source>a %1&apos;s energy</source>
        <translation>%1 的能量</translation>
    </message>
    <message>
        <source>A %1 replicates wrongly.</source>
        <translation>%1 的繁殖不对。</translation>
    </message>
    <message>
        <source>how a %1 replicates</source>
        <translation>%1 的繁殖方式</translation>
    </message>
    <message>
        <source>A %1 has the wrong colour.</source>
        <translation>%1 的颜色不对。</translation>
    </message>
    <message>
        <source>a %1&apos;s colour</source>
        <translation>%1 的颜色</translation>
    </message>
    <message>
        <source>A %1 has the wrong name.</source>
        <translation>%1 的名称不对。</translation>
    </message>
    <message>
        <source>a %1&apos;s name</source>
        <translation>%1 的名称</translation>
    </message>
</context>
<context>
    <name>meadow::TraceValidator</name>
    <message numerus="yes">
        <source>A creature bears the name of another kind, so the choice in %Ln tic(s) could not be judged.</source>
        <translation>
            <numerusform>有生物使用了另一种生物的名称，因此有 %Ln 个回合的选择无法评判。</numerusform>
        </translation>
    </message>
    <message>
        <source>No %1 acts in this trace, so that class was not checked at all.</source>
        <translation>这份跟踪记录中没有 %1 行动，因此完全没有检查这个类。</translation>
    </message>
    <message>
        <source>Your chooseAction is slow, so it was called less often than planned, and a small bias may go unnoticed.</source>
        <translation>你的 chooseAction 较慢，因此调用次数少于计划，较小的偏差可能不会被发现。</translation>
    </message>
</context>
<context>
    <name>meadow::TracerExportMessages</name>
    <message>
        <source>To check your Plip and your Clorus:

1. Put Tracer.java and crowded.world into the lab&apos;s huglife folder. Change nothing else.
2. In the folder above it, which holds huglife and creatures, run:
       %1
       %2
3. Open huglife.trace in Meadow&apos;s Compare window, or run:
       %3
</source>
        <translation>检查你的 Plip 和 Clorus：

1. 把 Tracer.java 和 crowded.world 放入实验包的 huglife 文件夹。其他内容都不要改。
2. 在它的上一级文件夹（包含 huglife 和 creatures）中运行：
       %1
       %2
3. 在 Meadow 的“比较”窗口中打开 huglife.trace，或者运行：
       %3
</translation>
    </message>
    <message>
        <source>%1 exists already, with other contents. Move it away first.</source>
        <translation>%1 已存在，且内容不同。请先把它移走。</translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptBuilder</name>
    <message>
        <source>&quot;%1&quot; stands for nothing in these rules.</source>
        <translation>“%1”在这套规则中不代表任何东西。</translation>
    </message>
    <message>
        <source>a grid</source>
        <translation>一个网格</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but the others have %1.</source>
        <translation>
            <numerusform>这一行有 %n 个格子，但其他行有 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but it is %1 wide.</source>
        <translation>
            <numerusform>这个网格有 %n 行，但宽度为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid above has more rows than it is wide.</source>
        <translation>上面的网格行数大于宽度。</translation>
    </message>
    <message>
        <source>The cycles start over here. Give each run a file of its own.</source>
        <translation>周期从这里重新开始了。请把每次运行放在单独的文件中。</translation>
    </message>
    <message>
        <source>Cycle %1 follows cycle %2, so the steps between them cannot be checked.</source>
        <translation>周期 %2 之后紧接着是周期 %1，因此无法检查两者之间的各步。</translation>
    </message>
    <message>
        <source>Text after the last cycle was passed over.</source>
        <translation>已跳过最后一个周期之后的文本。</translation>
    </message>
    <message>
        <source>Below a header come the rows, with one letter for each square, but here stands &quot;%1&quot;.</source>
        <translation>标题行下面应是各行，每格一个字母，但这里是“%1”。</translation>
    </message>
    <message>
        <source>The output stops in the middle of a cycle.</source>
        <translation>输出在一个周期的中途中断了。</translation>
    </message>
    <message>
        <source>Text after the last cycle was passed over: &quot;%1&quot;</source>
        <translation>已跳过最后一个周期之后的文本：“%1”</translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptDiagnosis</name>
    <message>
        <source>With that one change, the reference reproduces your whole output.</source>
        <translation>只需这一处改动，参考结果就能重现你的全部输出。</translation>
    </message>
    <message>
        <source>With these changes, the reference reproduces your whole output.</source>
        <translation>加上这些改动，参考结果就能重现你的全部输出。</translation>
    </message>
    <message>
        <source>Every cell that could be checked is right.</source>
        <translation>能检查的单元格全部正确。</translation>
    </message>
    <message numerus="yes">
        <source>Meadow checked %Ln step(s) of a world of size %1.</source>
        <translation>
            <numerusform>Meadow 检查了大小为 %1 的世界中的 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meadow checked %Ln run(s), of sizes %1 to %2, with %L3 steps in all.</source>
        <translation>
            <numerusform>Meadow 检查了 %Ln 次运行，大小从 %1 到 %2，共 %L3 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>the edges stay empty</source>
        <translation>边缘始终为空</translation>
    </message>
    <message>
        <source>the seed decides the start</source>
        <translation>初始状态由种子决定</translation>
    </message>
    <message>
        <source>This diagnosis is not proven. Your output has %L1 root errors; with these changes, %L2 of its %L3 steps are still unexplained.</source>
        <translation>这个诊断尚未证实。你的输出有 %L1 处根源错误；加上这些改动后，%L3 步中仍有 %L2 步无法解释。</translation>
    </message>
    <message numerus="yes">
        <source>No simple change to the rules accounts for this output. It has %Ln root error(s).</source>
        <translation>
            <numerusform>对规则的任何简单改动都无法解释这份输出。它有 %Ln 处根源错误。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptReader</name>
    <message>
        <source>These rows have %1 squares, which is more than the limit of %2.</source>
        <translation>这些行各有 %1 个格子，超过了 %2 个的上限。</translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptScorer</name>
    <message>
        <source>The seed gives the right start.</source>
        <translation>由种子得到的初始状态正确。</translation>
    </message>
    <message>
        <source>Neighbours, edges and the order of updates are right.</source>
        <translation>邻居、边缘和更新顺序正确。</translation>
    </message>
    <message>
        <source>The start is wrong.</source>
        <translation>初始状态有误。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>There is a mistake in the neighbours, the edges or the order of updates.</source>
        <translation>邻居、边缘或更新顺序有错误。</translation>
    </message>
    <message>
        <source>the neighbours, the edges and the order of updates</source>
        <translation>邻居、边缘和更新顺序</translation>
    </message>
</context>
<context>
    <name>meadow::Transition</name>
    <message>
        <source>%1 was painted by hand</source>
        <translation>%1 是手动绘制的</translation>
    </message>
    <message>
        <source>Painted: %1. No rule did this.</source>
        <translation>绘制的内容：%1。这不是规则的结果。</translation>
    </message>
    <message>
        <source>Painted: %1. No rule did this. What the rules had made of the square follows.</source>
        <translation>绘制的内容：%1。这不是规则的结果。下面是这个格子原本按规则得到的结果。</translation>
    </message>
</context>
<context>
    <name>meadow::UserError</name>
    <message>
        <source>The work was interrupted.</source>
        <translation>操作已中断。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>Meadow failed with an unexpected error: %1</source>
        <translation>Meadow 因意外错误而失败：%1</translation>
    </message>
    <message>
        <source>Meadow failed with an error of an unknown type.</source>
        <translation>Meadow 因未知类型的错误而失败。</translation>
    </message>
</context>
<context>
    <name>meadow::VariantChartPane</name>
    <message>
        <source>The rules to compare with</source>
        <translation>用于比较的规则</translation>
    </message>
    <message>
        <source>the rules before the last change</source>
        <translation>上次修改之前的规则</translation>
    </message>
    <message>
        <source>the rules before all changes</source>
        <translation>所有修改之前的规则</translation>
    </message>
    <message>
        <source>Faint lines and numbers in brackets: the pinned run</source>
        <translation>浅色线条和括号中的数：固定的运行</translation>
    </message>
    <message>
        <source>Faint lines and numbers in brackets:</source>
        <translation>浅色线条和括号中的数：</translation>
    </message>
    <message>
        <source>After a change, faint lines show the previous rules.</source>
        <translation>修改之后，浅色线条显示之前的规则。</translation>
    </message>
</context>
<context>
    <name>meadow::Walkthrough</name>
    <message>
        <source>Cycle %1 is complete.</source>
        <translation>周期 %1 已完成。</translation>
    </message>
    <message numerus="yes">
        <source>Updating in place got %Ln square(s) wrong, framed on the right: each saw neighbours that had changed already.</source>
        <translation>
            <numerusform>原地更新算错了 %Ln 个格子，已在右侧框出：它们都看到了已经变化的邻居。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A cell&apos;s coordinates and content: &quot;(1,2): Fox, age 2&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>In place, this cell happens to count the same.</source>
        <translation>原地更新时，这个单元格的计数碰巧相同。</translation>
    </message>
    <message>
        <source>In place, this cell counts %1, which is wrong but happens to give the same.</source>
        <translation>原地更新时，这个单元格的计数是 %1，虽然不对，但结果碰巧相同。</translation>
    </message>
    <message>
        <source>In place, this cell goes wrong: it counts %1, and so its result is: %2.</source>
        <translation>原地更新时，这个单元格会出错：它的计数是 %1，因此结果是：%2。</translation>
    </message>
</context>
<context>
    <name>meadow::WalkthroughStyle</name>
    <message>
        <source>Cycle %1: only read</source>
        <translation>周期 %1：只读</translation>
    </message>
    <message>
        <source>Cycle %1: only written</source>
        <translation>周期 %1：只写</translation>
    </message>
    <message>
        <source>In place (a mistake)</source>
        <translation>原地更新（错误做法）</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Cycle %1, before tic %L2</source>
        <translation>周期 %1，回合 %L2 之前</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>该回合之后</translation>
    </message>
    <message>
        <source>Whole Cell</source>
        <translation>整个单元格</translation>
    </message>
    <message>
        <source>Skip Unchanged Cells</source>
        <translation>跳过不变的单元格</translation>
    </message>
    <message>
        <source>4. Write the result</source>
        <translation>4. 写入结果</translation>
    </message>
    <message>
        <source>Only now does the new grid take the place of the old one.</source>
        <translation>直到现在，新网格才取代旧网格。</translation>
    </message>
    <message>
        <source>Whole Turn</source>
        <translation>整个回合</translation>
    </message>
    <message>
        <source>Skip Those That Stay</source>
        <translation>跳过停留的生物</translation>
    </message>
    <message>
        <source>4. Act</source>
        <translation>4. 行动</translation>
    </message>
    <message>
        <source>Every creature that was in the queue has had its turn.</source>
        <translation>队列中原有的每个生物都已行动过。</translation>
    </message>
</context>
<context>
    <name>meadow::WalkthroughWindow</name>
    <message>
        <source>Cell by Cell</source>
        <translation>逐格演示</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish the Cycle</source>
        <translation>完成本周期</translation>
    </message>
    <message>
        <source>Show the In-Place Mistake</source>
        <translation>显示原地更新的错误</translation>
    </message>
    <message>
        <source>1. Look at the neighbours</source>
        <translation>1. 观察邻居</translation>
    </message>
    <message>
        <source>2. Count them</source>
        <translation>2. 统计数量</translation>
    </message>
    <message>
        <source>3. Try each rule in turn</source>
        <translation>3. 依次判断各条规则</translation>
    </message>
</context>
<context>
    <name>meadow::WeightsDialog</name>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1 分</translation>
    </message>
</context>
<context>
    <name>meadow::Workbench</name>
    <message>
        <source>&amp;Charts</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Explanation</source>
        <translation>解释(&amp;E)</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>变化(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Square&apos;s History</source>
        <translation>格子的历史(&amp;S)</translation>
    </message>
    <message>
        <source>Edit R&amp;ules</source>
        <translation>编辑规则(&amp;U)</translation>
    </message>
</context>
<context>
    <name>meadow::Worksheet</name>
    <message>
        <source>Nearby: %1.</source>
        <extracomment>%1 is a list such as &quot;2 foxes and 6 empty squares&quot;.</extracomment>
        <translation>附近：%1。</translation>
    </message>
    <message>
        <source>The rule applies when %1.</source>
        <extracomment>%1 is a clause such as &quot;a chance of 50% comes up&quot;.</extracomment>
        <translation>当%1时，该规则适用。</translation>
    </message>
    <message>
        <source>Earlier rules fail: %1.</source>
        <extracomment>%1 is a list of clauses such as &quot;there are no plips nearby&quot;.</extracomment>
        <translation>前面的规则不成立：%1。</translation>
    </message>
    <message>
        <source>Question %1, square by square</source>
        <translation>第 %1 题，逐格解析</translation>
    </message>
    <message>
        <source>Each of these is right, since chance decides among them. In one case: %1</source>
        <translation>这些答案都正确，因为选哪一个是随机的。以其中一种为例：%1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>%1. Work out the next cycle of this whole world.</source>
        <translation>%1. 推算整个世界的下一个周期。</translation>
    </message>
    <message>
        <source>For each kind, the first rule that holds decides.</source>
        <translation>对每个物种，由第一条成立的规则决定。</translation>
    </message>
    <message>
        <source>Variant %1, of the seed %2</source>
        <translation>第 %1 套，种子 %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>那么</translation>
    </message>
    <message>
        <source>In shorthand</source>
        <translation>简写</translation>
    </message>
</context>
<context>
    <name>meadow::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>套数(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Print the &amp;rules</source>
        <translation>打印规则(&amp;R)</translation>
    </message>
    <message>
        <source>Questions of variant 1</source>
        <translation>第 1 套的题目</translation>
    </message>
    <message>
        <source>Answer key of variant 1</source>
        <translation>第 1 套的参考答案</translation>
    </message>
    <message numerus="yes">
        <source>Each variant has %n page(s), and its key has %1.</source>
        <translation>
            <numerusform>每套有 %n 页，参考答案有 %1 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>The questions cover the rules, and the same seed gives the same ones. The key goes into a second file, whose name ends in &quot;-key.pdf&quot;.</source>
        <translation>题目覆盖各条规则，相同的种子给出相同的题目。参考答案写入另一个文件，其名称以“-key.pdf”结尾。</translation>
    </message>
</context>
<context>
    <name>meadow::WorksheetPdfExporter</name>
    <message>
        <source>The PDF document could not be started.</source>
        <translation>无法开始生成 PDF 文档。</translation>
    </message>
</context>
<context>
    <name>meadow::WorldFile</name>
    <message>
        <source>The pattern has %1 rows and %2 columns, and does not fit a world of size %3.</source>
        <translation>图案有 %1 行、%2 列，放不进大小为 %3 的世界。</translation>
    </message>
</context>
<context>
    <name>meadow::cli</name>
    <message>
        <source>Runs and explains foxes, rabbits and grass, and HugLife.</source>
        <translation>运行并解释“狐狸、兔子和草”以及 HugLife。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::CheckCommand</name>
    <message>
        <source>Run your own program on the suite, and say what is wrong with it.</source>
        <translation>用测试集运行你自己的程序，并指出其中的问题。</translation>
    </message>
    <message>
        <source>After -- comes your command. It gets SIZE CYCLES SEED as arguments, or at {size}, {cycles} and {seed}.</source>
        <translation>在 -- 后面写你的命令。SIZE CYCLES SEED 会作为参数传给它，或替换其中的 {size}、{cycles} 和 {seed}。</translation>
    </message>
    <message>
        <source>What to run first, as in &quot;javac *.java&quot;.</source>
        <translation>先执行的命令，例如 &quot;javac *.java&quot;。</translation>
    </message>
    <message>
        <source>In place of a command: check the creatures of a HugLife lab.</source>
        <translation>代替命令：检查 HugLife 实验包中的生物。</translation>
    </message>
    <message>
        <source>A run to use in place of the suite. Repeat it for more.</source>
        <translation>用来代替测试集的一次运行。可重复指定多次。</translation>
    </message>
    <message>
        <source>Any private text, which gives another suite.</source>
        <translation>任意保密文本，用来生成另一个测试集。</translation>
    </message>
    <message>
        <source>For each run; 10 by default.</source>
        <translation>每次运行的时限；默认为 10。</translation>
    </message>
    <message>
        <source>Write Gradescope&apos;s results.json.</source>
        <translation>写出 Gradescope 的 results.json。</translation>
    </message>
    <message>
        <source>For Gradescope: what a criterion, or each rule of a species, counts.</source>
        <translation>用于 Gradescope：某个评分项或某物种每条规则的权重。</translation>
    </message>
    <message>
        <source>Give either a command, as in &quot;meadow-cli check -- java Simulation&quot;, or --lab FOLDER.</source>
        <translation>请给出命令（例如“meadow-cli check -- java Simulation”）或 --lab FOLDER，二者选一。</translation>
    </message>
    <message>
        <source>The program&apos;s standard input, with {world}, {cycles} and \n replaced.</source>
        <translation>程序的标准输入，其中的 {world}、{cycles} 和 \n 会被替换。</translation>
    </message>
    <message>
        <source>Java libraries that the program needs.</source>
        <translation>程序需要的 Java 库。</translation>
    </message>
    <message>
        <source>Keep a trace of the HugLife creatures in this file.</source>
        <translation>把 HugLife 生物的跟踪记录保存到此文件。</translation>
    </message>
    <message>
        <source>--trace-output goes only with HugLife&apos;s rules.</source>
        <translation>--trace-output 只能与 HugLife 的规则搭配使用。</translation>
    </message>
    <message>
        <source>A trace of your creatures in a crowded world is in %1.</source>
        <translation>你的生物在拥挤世界中的跟踪记录保存在 %1。</translation>
    </message>
    <message>
        <source>--run %1 does not apply: HugLife is checked from a trace, so it takes no runs.</source>
        <translation>--run %1 不适用：HugLife 通过跟踪记录检查，因此不接受运行参数。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::CommandLine</name>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. %2</source>
        <translation>没有命令“%1”。%2</translation>
    </message>
    <message>
        <source>The option %1 has too few or too many values. Try &quot;%2 --help&quot;.</source>
        <translation>选项 %1 的值太少或太多。请参阅“%2 --help”。</translation>
    </message>
    <message>
        <source>%1. Try &quot;%2 --help&quot;.</source>
        <translation>%1。请参阅“%2 --help”。</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; was not expected. Try &quot;%2 --help&quot;.</source>
        <translation>无法识别参数“%1”。请参阅“%2 --help”。</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; must come first.</source>
        <translation>命令“%1”必须放在最前面。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::CompareCommand</name>
    <message>
        <source>Compare one student&apos;s output with the reference, and name the mistake.</source>
        <translation>把一名学生的输出与参考结果比较，并指出错误。</translation>
    </message>
    <message>
        <source>Transcripts, or HugLife traces.</source>
        <translation>运行记录或 HugLife 跟踪记录。</translation>
    </message>
    <message>
        <source>The run that was printed. By default a file&apos;s name tells it.</source>
        <translation>输出对应的运行。默认从文件名得知。</translation>
    </message>
    <message>
        <source>Name at least one file to compare.</source>
        <translation>请至少指定一个要比较的文件。</translation>
    </message>
    <message>
        <source>Save the Java file that makes a HugLife trace.</source>
        <translation>保存用于生成 HugLife 跟踪记录的 Java 文件。</translation>
    </message>
    <message>
        <source>Where to put it; best the lab&apos;s huglife folder.</source>
        <translation>保存位置；最好是实验包的 huglife 文件夹。</translation>
    </message>
    <message>
        <source>Name the folder to save the tracer in.</source>
        <translation>请指定保存跟踪器的文件夹。</translation>
    </message>
    <message>
        <source>The world that the output starts from, in place of a run.</source>
        <translation>输出的起始世界，用来代替一次运行。</translation>
    </message>
    <message>
        <source>How many cycles were run, for an output with only the last grid, or the first and the last.</source>
        <translation>运行了多少个周期，用于只有最后一个网格、或只有首尾两个网格的输出。</translation>
    </message>
    <message>
        <source>Give either --run, or --world and --cycles.</source>
        <translation>请指定 --run，或者指定 --world 和 --cycles。</translation>
    </message>
    <message>
        <source>--run is given %1 times. Give it once, or once for each of the %2 files.</source>
        <translation>--run 出现了 %1 次。请只给一次，或为这 %2 个文件各给一次。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::GradeCommand</name>
    <message>
        <source>Mark a whole class, and write feedback for each student.</source>
        <translation>为全班评分，并为每名学生生成反馈。</translation>
    </message>
    <message>
        <source>With a subfolder, a zip or files for each student.</source>
        <translation>其中每名学生对应一个子文件夹、一个 zip 文件或若干文件。</translation>
    </message>
    <message>
        <source>Where grades.csv and the pages go.</source>
        <translation>grades.csv 和各页面的保存位置。</translation>
    </message>
    <message>
        <source>A run that was set. Repeat it for more; by default they are the suite.</source>
        <translation>一次布置的运行。可重复指定多次；默认使用测试集。</translation>
    </message>
    <message>
        <source>The private text that the suite was made with.</source>
        <translation>生成测试集时所用的保密文本。</translation>
    </message>
    <message>
        <source>What a criterion, or each rule of a species, counts. The criteria head the last columns of grades.csv.</source>
        <translation>某个评分项或某物种每条规则的权重。评分项就是 grades.csv 最后几列的列名。</translation>
    </message>
    <message>
        <source>Builds a submission, in the sandbox&apos;s shell.</source>
        <translation>在沙箱的 shell 中构建提交的作业的命令。</translation>
    </message>
    <message>
        <source>Runs it there. Without this, only handed-in output is read.</source>
        <translation>在沙箱中运行它的命令。不指定时，只读取提交的输出。</translation>
    </message>
    <message>
        <source>In place of both: run the students&apos; creatures in this HugLife lab.</source>
        <translation>代替以上两项：在这个 HugLife 实验包中运行学生的生物。</translation>
    </message>
    <message>
        <source>Files to add to each submission.</source>
        <translation>要附加到每份提交的作业中的文件。</translation>
    </message>
    <message>
        <source>A folder outside /usr that the sandbox may read, such as a JDK.</source>
        <translation>允许沙箱读取的 /usr 之外的文件夹，例如 JDK。</translation>
    </message>
    <message>
        <source>For each run; 10 by default.</source>
        <translation>每次运行的时限；默认为 10。</translation>
    </message>
    <message>
        <source>For each program; 1024 by default.</source>
        <translation>每个程序的内存上限；默认为 1024。</translation>
    </message>
    <message>
        <source>Run students&apos; programs with all your own rights.</source>
        <translation>以你本人的全部权限运行学生的程序。</translation>
    </message>
    <message>
        <source>The marks are in %1.</source>
        <translation>成绩已保存到 %1。</translation>
    </message>
    <message>
        <source>This command needs the submissions and a folder for the results, as in &quot;meadow-cli grade class.zip --out marks&quot;.</source>
        <translation>此命令需要提交的作业和存放结果的文件夹，例如“meadow-cli grade class.zip --out marks”。</translation>
    </message>
    <message>
        <source>Give either --lab or --command.</source>
        <translation>--lab 和 --command 只能二选一。</translation>
    </message>
    <message>
        <source>Java libraries that the programs need.</source>
        <translation>这些程序需要的 Java 库。</translation>
    </message>
    <message>
        <source>To run them, add --lab FOLDER, with your copy of the lab.</source>
        <translation>要运行它们，请加上 --lab 文件夹，指向你的实验包副本。</translation>
    </message>
    <message>
        <source>To run them, add: --build &quot;javac *.java&quot; --command &quot;java Simulation&quot;</source>
        <translation>要运行它们，请加上：--build &quot;javac *.java&quot; --command &quot;java Simulation&quot;</translation>
    </message>
</context>
<context>
    <name>meadow::cli::HugCommand</name>
    <message>
        <source>Run HugLife.</source>
        <translation>运行 HugLife。</translation>
    </message>
    <message>
        <source>samplesolo, sampleplip, strugggz, random, or a .world file.</source>
        <translation>samplesolo、sampleplip、strugggz、random 或一个 .world 文件。</translation>
    </message>
    <message>
        <source>The width and height of the world.</source>
        <translation>世界的宽度和高度。</translation>
    </message>
    <message>
        <source>How many cycles to run; the lab&apos;s 1000 by default.</source>
        <translation>运行的周期数；默认与实验包相同，为 1000。</translation>
    </message>
    <message>
        <source>Any Java long. Without it, one is picked and named.</source>
        <translation>任意 Java long 值。不指定时，会自动选取一个并显示出来。</translation>
    </message>
    <message>
        <source>For a random world, as in plip=0.4. Repeat it for each kind.</source>
        <translation>用于随机世界，例如 plip=0.4。每个种类指定一次。</translation>
    </message>
    <message>
        <source>The world is missing, as in &quot;meadow-cli hug strugggz&quot;.</source>
        <translation>缺少世界。用法示例：“meadow-cli hug strugggz”。</translation>
    </message>
    <message>
        <source>--density goes only with the world &quot;random&quot;.</source>
        <translation>--density 只能用于世界“random”。</translation>
    </message>
    <message>
        <source>--density must be a creature or &quot;wall&quot;, and a fraction from 0 to 1, as in plip=0.4; not &quot;%1&quot;.</source>
        <translation>--density 必须是一种生物或 &quot;wall&quot;，加上 0 到 1 之间的比例，例如 plip=0.4；而不是“%1”。</translation>
    </message>
    <message>
        <source>The --density values add up to %1, which is more than 1.</source>
        <translation>--density 的各值之和为 %1，超过了 1。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::OutputGuardMessages</name>
    <message>
        <source>%1 needs the name of a file to write, not &quot;%2&quot;.</source>
        <translation>%1 需要一个要写入的文件名，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 cannot write %2, because its folder does not exist.</source>
        <translation>%1 无法写入 %2，因为它所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 would overwrite %2, which is an input.</source>
        <translation>%1 会覆盖 %2，而它是输入文件。</translation>
    </message>
    <message>
        <source>%1 would overwrite %2, which it did not write. Name another file, or delete that one.</source>
        <translation>%1 会覆盖 %2，而该文件不是它写的。请指定其他文件，或删除该文件。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::OutputOptions</name>
    <message>
        <source>Add the reason for each change, as ;; comments.</source>
        <translation>以 ;; 注释的形式附上每处变化的原因。</translation>
    </message>
    <message>
        <source>Print only the final cycle.</source>
        <translation>只打印最后一个周期。</translation>
    </message>
    <message>
        <source>Print the populations, a row for each cycle.</source>
        <translation>打印种群数量，每个周期一行。</translation>
    </message>
    <message>
        <source>Set the cells apart, with each animal&apos;s age.</source>
        <translation>把单元格隔开，并标出每只动物的年龄。</translation>
    </message>
    <message>
        <source>Print a line for each tic, with exact energies.</source>
        <translation>每个回合打印一行，带精确的能量值。</translation>
    </message>
    <message>
        <source>%1 cannot be combined with %2.</source>
        <translation>%1 不能与 %2 同时使用。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::ReportOptions</name>
    <message>
        <source>Print the report as JSON.</source>
        <translation>以 JSON 格式打印报告。</translation>
    </message>
    <message>
        <source>Write what the program does as a rule file.</source>
        <translation>把程序的实际行为写成规则文件。</translation>
    </message>
    <message>
        <source>No rule file was written, since a trace is not diagnosed as a rule set.</source>
        <translation>没有写出规则文件，因为跟踪记录不会被诊断为一套规则。</translation>
    </message>
    <message>
        <source>--timeout must be a number of seconds above 0 and up to 86400, not &quot;%1&quot;.</source>
        <translation>--timeout 必须是大于 0 且不超过 86400 的秒数，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::RulesOption</name>
    <message>
        <source>A bundled rule set, or a rule file.</source>
        <translation>一套内置规则，或一个规则文件。</translation>
    </message>
    <message>
        <source>There is no rule set or file &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的内置规则或文件。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has HugLife&apos;s kind of rules; run it with &quot;meadow-cli hug&quot;.</source>
        <translation>“%1”是 HugLife 类型的规则；请用“meadow-cli hug”运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the rules of an automaton; run it with &quot;meadow-cli SIZE CYCLES SEED&quot;.</source>
        <translation>“%1”是元胞自动机的规则；请用“meadow-cli SIZE CYCLES SEED”运行。</translation>
    </message>
    <message>
        <source>List the rule sets, or print one as a file to edit.</source>
        <translation>列出各套规则，或把其中一套打印为可编辑的文件。</translation>
    </message>
    <message>
        <source>A bundled rule set, or a rule file to check.</source>
        <translation>一套内置规则，或一个要检查的规则文件。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::RunArguments</name>
    <message>
        <source>The width and height of the world, edges included.</source>
        <translation>世界的宽度和高度（含边缘）。</translation>
    </message>
    <message>
        <source>How many cycles follow the start.</source>
        <translation>初始状态之后的周期数。</translation>
    </message>
    <message>
        <source>Any Java long. Without it, one is picked and named.</source>
        <translation>任意 Java long 值。不指定时，会自动选取一个并显示出来。</translation>
    </message>
    <message>
        <source>SIZE and CYCLES are missing, as in &quot;%1 5 3 12349893&quot;.</source>
        <translation>缺少 SIZE 和 CYCLES。用法示例：“%1 5 3 12349893”。</translation>
    </message>
    <message>
        <source>The number of cycles is missing after the size.</source>
        <translation>大小后面缺少周期数。</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The number of cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>No seed was given, so this run uses the seed %1.</source>
        <translation>没有指定种子，因此这次运行使用种子 %1。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;, and the worlds with a name are: %2.</source>
        <translation>文件“%1”不存在，可按名称使用的世界有：%2。</translation>
    </message>
    <message>
        <source>Run from a world file.</source>
        <translation>从世界文件开始运行。</translation>
    </message>
    <message>
        <source>This command needs both --world FILE and --cycles N.</source>
        <translation>此命令需要同时指定 --world FILE 和 --cycles N。</translation>
    </message>
    <message>
        <source>A grid, with or without ages, a transcript, or an .rle or .cells pattern.</source>
        <translation>网格（带或不带年龄）、运行记录，或 .rle、.cells 图案。</translation>
    </message>
    <message>
        <source>The size of a larger world to centre it in.</source>
        <translation>把它居中放入的更大世界的大小。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::SuiteCommand</name>
    <message>
        <source>Any private text, which gives another suite.</source>
        <translation>任意保密文本，用来生成另一个测试集。</translation>
    </message>
    <message>
        <source>Never fired: %1</source>
        <translation>从未触发：%1</translation>
    </message>
    <message>
        <source>Not exposed: %1</source>
        <translation>未能暴露：%1</translation>
    </message>
    <message>
        <source>Find a few small runs that expose the common mistakes.</source>
        <translation>找出几次能暴露常见错误的小规模运行。</translation>
    </message>
    <message>
        <source>--rules %1: HugLife has no suite, since a student&apos;s runs are random. It is checked from a trace.</source>
        <translation>--rules %1：HugLife 没有测试套件，因为学生的运行是随机的。它通过跟踪记录检查。</translation>
    </message>
</context>
<context>
    <name>meadow::cli::SweepCommand</name>
    <message>
        <source>Run many seeds, over a range of sizes or of a number in the rules, and print CSV.</source>
        <translation>在一系列大小或规则中某个数的一系列取值下运行多个种子，并打印 CSV。</translation>
    </message>
    <message>
        <source>Start each run from this world, and not from a random one.</source>
        <translation>每次运行都从这个世界开始，而不是从随机世界开始。</translation>
    </message>
    <message>
        <source>The width and height of the world; 30 by default.</source>
        <translation>世界的宽度和高度；默认为 30。</translation>
    </message>
    <message>
        <source>How long each run is; 200 by default.</source>
        <translation>每次运行的周期数；默认为 200。</translation>
    </message>
    <message>
        <source>How many runs there are at each value; 100 by default.</source>
        <translation>每个取值的运行次数；默认为 100。</translation>
    </message>
    <message>
        <source>The first seed; 1 by default.</source>
        <translation>第一个种子；默认为 1。</translation>
    </message>
    <message>
        <source>List the numbers that can be varied.</source>
        <translation>列出可以改变的数。</translation>
    </message>
    <message>
        <source>By default, one for each core.</source>
        <translation>默认每个核心一个。</translation>
    </message>
    <message>
        <source>%1 has no choice &quot;%2&quot;. %3</source>
        <translation>%1 没有“%2”这个选项。%3</translation>
    </message>
    <message>
        <source>As in size=10,20,40 or fox.rule3=3:8 or clorus.move_energy=-0.1:0:0.02. Give it twice to run every pair of values.</source>
        <translation>例如 size=10,20,40、fox.rule3=3:8 或 clorus.move_energy=-0.1:0:0.02。给出两次可运行每一对取值。</translation>
    </message>
    <message>
        <source>summary, which is the default; runs; spread; populations; or, for two parameters, heatmap.</source>
        <translation>summary（默认）、runs、spread、populations，或用于两个参数的 heatmap。</translation>
    </message>
    <message>
        <source>--table heatmap needs two --vary options.</source>
        <translation>--table heatmap 需要两个 --vary 选项。</translation>
    </message>
</context>
</TS>
