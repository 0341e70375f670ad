<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dino-runner-replay">
    <comment>Dino Runner replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="dino-runner"/>
    <!-- By content alone, since other games call their files *.replay too. -->
    <magic>
      <match type="string" offset="0:8" value="[replay]">
        <match type="string" offset="8:24" value="format = ">
          <match type="string" offset="16:48" value="game = "/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
