<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="kit" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="kit.png" width="256" height="80" />
 <tile id="0" type="ladder" />
 <tile id="1" type="ladder" />
 <tile id="2" type="ice" />
 <tile id="3" type="ice" />
 <tile id="4" type="water">
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
  </animation>
 </tile>
 <tile id="5" type="water" />
 <tile id="6" type="water" />
 <tile id="7" type="water" />
 <tile id="8" type="water">
  <animation>
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
  </animation>
 </tile>
 <tile id="9" type="water" />
 <tile id="10" type="water" />
 <tile id="11" type="water" />
 <tile id="12" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
  <animation>
   <frame tileid="12" duration="33" />
   <frame tileid="13" duration="33" />
   <frame tileid="14" duration="33" />
   <frame tileid="15" duration="33" />
  </animation>
 </tile>
 <tile id="13" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="14" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="15" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="16" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
  <animation>
   <frame tileid="16" duration="33" />
   <frame tileid="17" duration="33" />
   <frame tileid="18" duration="33" />
   <frame tileid="19" duration="33" />
  </animation>
 </tile>
 <tile id="17" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="18" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="19" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="20" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
  <animation>
   <frame tileid="20" duration="33" />
   <frame tileid="21" duration="33" />
   <frame tileid="22" duration="33" />
   <frame tileid="23" duration="33" />
  </animation>
 </tile>
 <tile id="21" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="22" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="23" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="24" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
  <animation>
   <frame tileid="24" duration="33" />
   <frame tileid="25" duration="33" />
   <frame tileid="26" duration="33" />
   <frame tileid="27" duration="33" />
  </animation>
 </tile>
 <tile id="25" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="26" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="27" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="28" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
  <animation>
   <frame tileid="28" duration="33" />
   <frame tileid="29" duration="33" />
   <frame tileid="30" duration="33" />
   <frame tileid="31" duration="33" />
  </animation>
 </tile>
 <tile id="29" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="30" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="31" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="32" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
  <animation>
   <frame tileid="32" duration="33" />
   <frame tileid="33" duration="33" />
   <frame tileid="34" duration="33" />
   <frame tileid="35" duration="33" />
  </animation>
 </tile>
 <tile id="33" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="34" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="35" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="36" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
  <animation>
   <frame tileid="36" duration="25" />
   <frame tileid="37" duration="25" />
   <frame tileid="38" duration="25" />
   <frame tileid="39" duration="25" />
   <frame tileid="40" duration="25" />
   <frame tileid="41" duration="25" />
   <frame tileid="42" duration="25" />
   <frame tileid="43" duration="25" />
  </animation>
 </tile>
 <tile id="37" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="38" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="39" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="40" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="41" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="42" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="43" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="44" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
  <animation>
   <frame tileid="44" duration="62" />
   <frame tileid="45" duration="62" />
   <frame tileid="46" duration="62" />
   <frame tileid="47" duration="62" />
  </animation>
 </tile>
 <tile id="45" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
 </tile>
 <tile id="46" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
 </tile>
 <tile id="47" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
 </tile>
 <tile id="48" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
  <animation>
   <frame tileid="48" duration="35" />
   <frame tileid="49" duration="35" />
   <frame tileid="50" duration="35" />
   <frame tileid="51" duration="35" />
   <frame tileid="52" duration="35" />
   <frame tileid="53" duration="35" />
   <frame tileid="54" duration="35" />
   <frame tileid="55" duration="35" />
  </animation>
 </tile>
 <tile id="49" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="50" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="51" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="52" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="53" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="54" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="55" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="56" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
  <animation>
   <frame tileid="56" duration="35" />
   <frame tileid="57" duration="35" />
   <frame tileid="58" duration="35" />
   <frame tileid="59" duration="35" />
   <frame tileid="60" duration="35" />
   <frame tileid="61" duration="35" />
   <frame tileid="62" duration="35" />
   <frame tileid="63" duration="35" />
  </animation>
 </tile>
 <tile id="57" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="58" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="59" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="60" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="61" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="62" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="63" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="64" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
  <animation>
   <frame tileid="64" duration="62" />
   <frame tileid="65" duration="62" />
   <frame tileid="66" duration="62" />
   <frame tileid="67" duration="62" />
  </animation>
 </tile>
 <tile id="65" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
 </tile>
 <tile id="66" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
 </tile>
 <tile id="67" type="water">
  <properties>
   <property name="speed_x" type="float" value="64.0" />
  </properties>
 </tile>
 <tile id="68" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
  <animation>
   <frame tileid="68" duration="38" />
   <frame tileid="69" duration="38" />
   <frame tileid="70" duration="38" />
   <frame tileid="71" duration="38" />
  </animation>
 </tile>
 <tile id="69" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
 </tile>
 <tile id="70" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
 </tile>
 <tile id="71" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
 </tile>
 <tile id="72" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
  <animation>
   <frame tileid="72" duration="38" />
   <frame tileid="73" duration="38" />
   <frame tileid="74" duration="38" />
   <frame tileid="75" duration="38" />
  </animation>
 </tile>
 <tile id="73" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
 </tile>
 <tile id="74" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
 </tile>
 <tile id="75" type="water">
  <properties>
   <property name="speed_x" type="float" value="104.0" />
  </properties>
 </tile>
 <tile id="76" type="water">
  <properties>
   <property name="speed_y" type="float" value="-180.0" />
  </properties>
  <animation>
   <frame tileid="76" duration="22" />
   <frame tileid="77" duration="22" />
   <frame tileid="78" duration="22" />
   <frame tileid="79" duration="22" />
  </animation>
 </tile>
 <tile id="77" type="water">
  <properties>
   <property name="speed_y" type="float" value="-180.0" />
  </properties>
 </tile>
 <tile id="78" type="water">
  <properties>
   <property name="speed_y" type="float" value="-180.0" />
  </properties>
 </tile>
 <tile id="79" type="water">
  <properties>
   <property name="speed_y" type="float" value="-180.0" />
  </properties>
 </tile>
</tileset>
