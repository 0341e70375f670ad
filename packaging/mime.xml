<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dino-runner-replay">
    <comment>Dino Runner replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="dino-runner"/>
    <glob pattern="*.replay"/>
  </mime-type>
</mime-info>
