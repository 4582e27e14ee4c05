<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="blocks" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="blocks.png" width="96" height="16" />
 <tile id="2">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="one_way">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,4 0,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="hazard">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="2,16 2,9 14,9 14,16" />
   </object>
  </objectgroup>
 </tile>
</tileset>
