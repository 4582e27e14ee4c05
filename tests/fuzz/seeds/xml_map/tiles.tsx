<tileset name="t" tilewidth="16" tileheight="16" margin="1" spacing="2" objectalignment="bottom">
 <tileoffset x="1" y="2"/><image source="t.png" width="64" height="64" trans="ff00ff"/>
 <tile id="1" type="one_way"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 8,-4 16,0"/></object></objectgroup></tile>
 <tile id="2"><properties><property name="hazard" type="bool" value="true"/></properties>
  <animation><frame tileid="0" duration="90"/></animation></tile>
</tileset>
