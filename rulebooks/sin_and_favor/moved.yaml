# Texts whose keys have changed, so that skins that name the old ones still open.
format: 1
moved:
  commit.ask.1: crime.contempt.aftermath.ask.1
  commit.sever.label: crime.contempt.aftermath.sever.label
  commit.ask.2: crime.contempt.aftermath.ask.2
  commit.entangle.label: crime.contempt.aftermath.entangle.label
  commit.ask.3: crime.repose.aftermath.ask.1
  commit.set_back.label: crime.repose.aftermath.set_back.label
  commit.ask.4: crime.repose.aftermath.ask.2
  commit.bar.label: crime.repose.aftermath.bar.label
  commit.ask.5: crime.repose.aftermath.ask.3
  commit.ask.6: crime.gluttony.aftermath.ask.1
  commit.savings.label: crime.gluttony.aftermath.savings.label
  commit.cash.label: crime.gluttony.aftermath.cash.label
  commit.ask.7: crime.lust.aftermath.ask.1
  commit.disgrace.label: crime.lust.aftermath.disgrace.label
  commit.offend.label: crime.lust.aftermath.offend.label
  commit.ask.8: crime.lust.aftermath.ask.2
