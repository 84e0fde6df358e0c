format: 1
book: yacht_ko
model-translated: true
texts:
  (book).label:
    source: "요트"
    text: "快艇骰子"
  (book).text:
    source: "주사위 다섯 개를 세 번까지 굴린 뒤 족보 하나에 점수를 적습니다. 족보는 한 번씩만 쓰며, 조건이 맞지 않으면 점수 없이 지웁니다."
    text: "五枚骰子至多掷三次，再选一个计分项记分。每项只能用一次，不合条件就不得分，照样划掉。"
  컵.label:
    source: "컵"
    text: "骰盅"
  컵.주사위.label:
    source: "굴린 주사위"
    text: "所掷骰子"
  컵.기회.label:
    source: "다시 굴릴 기회"
    text: "重掷机会{1次}"
  컵.같은눈.label:
    source: "같은 눈의 개수"
    text: "同点枚数"
  컵.같은눈.as.1:
    source: "가장 많이 나온 눈의 주사위 개수"
    text: "点数相同的骰子最多有几枚"
  컵.이어진눈.label:
    source: "이어진 눈의 길이"
    text: "连号长度"
  컵.이어진눈.as.1:
    source: "가장 길게 이어지는 눈의 개수"
    text: "骰子中最长的一串连续点数有几个"
  largest_set.굴림.label:
    source: "굴림"
    text: "盅内骰子"
  longest_run.굴림.label:
    source: "굴림"
    text: "盅内骰子"
  족보.label:
    source: "족보"
    text: "计分项"
  족보.에이스.label:
    source: "에이스"
    text: "一点"
  족보.에이스.득점.as.1:
    source: "눈이 1인 주사위의 합을 얻습니다."
    text: "每枚 1 点的骰子得 1 分。"
  족보.듀스.label:
    source: "듀스"
    text: "二点"
  족보.듀스.득점.as.1:
    source: "눈이 2인 주사위의 합을 얻습니다."
    text: "每枚 2 点的骰子得 2 分。"
  족보.트레이.label:
    source: "트레이"
    text: "三点"
  족보.트레이.득점.as.1:
    source: "눈이 3인 주사위의 합을 얻습니다."
    text: "每枚 3 点的骰子得 3 分。"
  족보.포.label:
    source: "포"
    text: "四点"
  족보.포.득점.as.1:
    source: "눈이 4인 주사위의 합을 얻습니다."
    text: "每枚 4 点的骰子得 4 分。"
  족보.파이브.label:
    source: "파이브"
    text: "五点"
  족보.파이브.득점.as.1:
    source: "눈이 5인 주사위의 합을 얻습니다."
    text: "每枚 5 点的骰子得 5 分。"
  족보.식스.label:
    source: "식스"
    text: "六点"
  족보.식스.득점.as.1:
    source: "눈이 6인 주사위의 합을 얻습니다."
    text: "每枚 6 点的骰子得 6 分。"
  족보.초이스.label:
    source: "초이스"
    text: "全选"
  족보.포카드.label:
    source: "포카드"
    text: "四条"
  족보.풀_하우스.label:
    source: "풀 하우스"
    text: "葫芦"
  족보.스몰_스트레이트.label:
    source: "스몰 스트레이트"
    text: "小顺"
  족보.라지_스트레이트.label:
    source: "라지 스트레이트"
    text: "大顺"
  족보.요트.label:
    source: "요트"
    text: "快艇"
  족보.득점.label:
    source: "득점"
    text: "计分"
  족보.풀_하우스.득점.as.1:
    source: "같은 눈 세 개와 다른 같은 눈 두 개가 있다"
    text: "三枚同为一个点数、另两枚同为另一个点数"
  플레이어.label:
    source: "플레이어"
    text: "玩家"
  플레이어.빈칸.label:
    source: "남은 족보"
    text: "未用的计分项"
  플레이어.칸점수.label:
    source: "족보별 점수"
    text: "各项得分"
  플레이어.칸점수.칸.label:
    source: "칸"
    text: "计分项"
  플레이어.점수.label:
    source: "점수"
    text: "得分{1分}"
  첫_굴림.label:
    source: "첫 굴림"
    text: "首掷"
  첫_굴림.text:
    source: "차례를 시작할 때 주사위 다섯 개를 굴립니다. 다시 굴릴 기회는 두 번입니다."
    text: "回合开始时掷五枚骰子。你有两次重掷机会。"
  다시_굴리기.label:
    source: "다시 굴리기"
    text: "重掷"
  다시_굴리기.as.1:
    source: "주사위를 하나 이상 골라 다시 굴리고, 나머지는 그대로 둡니다."
    text: "重掷其中至少一枚骰子，其余的留着不动。"
  다시_굴리기.ask.1:
    source: "어느 주사위를 다시 굴릴까요?"
    text: "重掷哪几枚？"
  점수_적기.label:
    source: "점수 적기"
    text: "记分"
  점수_적기.칸.label:
    source: "족보"
    text: "计分项"
  점수_적기.as.1:
    source: "그 족보대로 점수를 얻어 그 칸에 적고, 족보를 지웁니다. 주사위는 컵에 도로 넣습니다."
    text: "按这一项计分，写下得分，再把它划掉。骰子放回骰盅。"
  점수표.label:
    source: "점수표"
    text: "记分卡"
