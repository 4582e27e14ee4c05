<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gallery" tilewidth="16" tileheight="16" tilecount="304" columns="16">
 <image source="gallery.png" width="256" height="304" />
 <tile id="57">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="70" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="71" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="72" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="9" width="14" height="7" />
  </objectgroup>
 </tile>
 <tile id="73" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="9" y="1" width="7" height="14" />
  </objectgroup>
 </tile>
 <tile id="74" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="0" width="14" height="7" />
  </objectgroup>
 </tile>
 <tile id="75" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="1" width="7" height="14" />
  </objectgroup>
 </tile>
 <tile id="97" type="ladder" />
 <tile id="98" type="ladder" />
 <tile id="99" type="ice" />
 <tile id="100" type="ice" />
 <tile id="101" type="water">
  <animation>
   <frame tileid="101" duration="180" />
   <frame tileid="102" duration="180" />
   <frame tileid="103" duration="180" />
   <frame tileid="104" duration="180" />
  </animation>
 </tile>
 <tile id="102" type="water" />
 <tile id="103" type="water" />
 <tile id="104" type="water" />
 <tile id="105" type="water">
  <animation>
   <frame tileid="105" duration="180" />
   <frame tileid="106" duration="180" />
   <frame tileid="107" duration="180" />
   <frame tileid="108" duration="180" />
  </animation>
 </tile>
 <tile id="106" type="water" />
 <tile id="107" type="water" />
 <tile id="108" type="water" />
 <tile id="112" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
  <animation>
   <frame tileid="112" duration="33" />
   <frame tileid="113" duration="33" />
   <frame tileid="114" duration="33" />
   <frame tileid="115" duration="33" />
  </animation>
 </tile>
 <tile id="113" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="114" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="115" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="116" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
  <animation>
   <frame tileid="116" duration="33" />
   <frame tileid="117" duration="33" />
   <frame tileid="118" duration="33" />
   <frame tileid="119" duration="33" />
  </animation>
 </tile>
 <tile id="117" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="118" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="119" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="120" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
  <animation>
   <frame tileid="120" duration="33" />
   <frame tileid="121" duration="33" />
   <frame tileid="122" duration="33" />
   <frame tileid="123" duration="33" />
  </animation>
 </tile>
 <tile id="121" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="122" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="123" type="conveyor">
  <properties>
   <property name="speed" type="float" value="60.0" />
  </properties>
 </tile>
 <tile id="124" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
  <animation>
   <frame tileid="124" duration="33" />
   <frame tileid="125" duration="33" />
   <frame tileid="126" duration="33" />
   <frame tileid="127" duration="33" />
  </animation>
 </tile>
 <tile id="125" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="126" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="127" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="128" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
  <animation>
   <frame tileid="128" duration="33" />
   <frame tileid="129" duration="33" />
   <frame tileid="130" duration="33" />
   <frame tileid="131" duration="33" />
  </animation>
 </tile>
 <tile id="129" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="130" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="131" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="132" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
  <animation>
   <frame tileid="132" duration="33" />
   <frame tileid="133" duration="33" />
   <frame tileid="134" duration="33" />
   <frame tileid="135" duration="33" />
  </animation>
 </tile>
 <tile id="133" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="134" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="135" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-60.0" />
  </properties>
 </tile>
 <tile id="136" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
  <animation>
   <frame tileid="136" duration="25" />
   <frame tileid="137" duration="25" />
   <frame tileid="138" duration="25" />
   <frame tileid="139" duration="25" />
   <frame tileid="140" duration="25" />
   <frame tileid="141" duration="25" />
   <frame tileid="142" duration="25" />
   <frame tileid="143" duration="25" />
  </animation>
 </tile>
 <tile id="137" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="138" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="139" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="140" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="141" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="142" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="143" type="wind">
  <properties>
   <property name="speed_y" type="float" value="-120.0" />
  </properties>
 </tile>
 <tile id="144" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
  <animation>
   <frame tileid="144" duration="35" />
   <frame tileid="145" duration="35" />
   <frame tileid="146" duration="35" />
   <frame tileid="147" duration="35" />
   <frame tileid="148" duration="35" />
   <frame tileid="149" duration="35" />
   <frame tileid="150" duration="35" />
   <frame tileid="151" duration="35" />
  </animation>
 </tile>
 <tile id="145" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="146" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="147" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="148" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="149" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="150" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="151" type="wind">
  <properties>
   <property name="speed_x" type="float" value="80.0" />
  </properties>
 </tile>
 <tile id="152" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
  <animation>
   <frame tileid="152" duration="35" />
   <frame tileid="153" duration="35" />
   <frame tileid="154" duration="35" />
   <frame tileid="155" duration="35" />
   <frame tileid="156" duration="35" />
   <frame tileid="157" duration="35" />
   <frame tileid="158" duration="35" />
   <frame tileid="159" duration="35" />
  </animation>
 </tile>
 <tile id="153" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="154" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="155" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="156" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="157" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="158" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="159" type="wind">
  <properties>
   <property name="speed_x" type="float" value="-80.0" />
  </properties>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="240" />
   <frame tileid="219" duration="240" />
   <frame tileid="220" duration="240" />
   <frame tileid="221" duration="240" />
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="240" />
   <frame tileid="227" duration="240" />
   <frame tileid="230" duration="240" />
   <frame tileid="233" duration="240" />
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="240" />
   <frame tileid="228" duration="240" />
   <frame tileid="231" duration="240" />
   <frame tileid="234" duration="240" />
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="240" />
   <frame tileid="229" duration="240" />
   <frame tileid="232" duration="240" />
   <frame tileid="235" duration="240" />
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="240" />
   <frame tileid="237" duration="240" />
   <frame tileid="238" duration="240" />
   <frame tileid="239" duration="240" />
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="240" />
   <frame tileid="243" duration="240" />
   <frame tileid="246" duration="240" />
   <frame tileid="249" duration="240" />
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="240" />
   <frame tileid="244" duration="240" />
   <frame tileid="247" duration="240" />
   <frame tileid="250" duration="240" />
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="240" />
   <frame tileid="245" duration="240" />
   <frame tileid="248" duration="240" />
   <frame tileid="251" duration="240" />
  </animation>
 </tile>
 <tile id="252">
  <animation>
   <frame tileid="252" duration="240" />
   <frame tileid="253" duration="240" />
   <frame tileid="254" duration="240" />
   <frame tileid="255" duration="240" />
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="240" />
   <frame tileid="259" duration="240" />
   <frame tileid="262" duration="240" />
   <frame tileid="265" duration="240" />
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="240" />
   <frame tileid="260" duration="240" />
   <frame tileid="263" duration="240" />
   <frame tileid="266" duration="240" />
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="240" />
   <frame tileid="261" duration="240" />
   <frame tileid="264" duration="240" />
   <frame tileid="267" duration="240" />
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="240" />
   <frame tileid="269" duration="240" />
   <frame tileid="270" duration="240" />
   <frame tileid="271" duration="240" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="240" />
   <frame tileid="285" duration="240" />
   <frame tileid="286" duration="240" />
   <frame tileid="287" duration="240" />
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="240" />
   <frame tileid="301" duration="240" />
   <frame tileid="302" duration="240" />
   <frame tileid="303" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#69ad54" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="21" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="28" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="33" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="36" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="38" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="39" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="44" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="45" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="46" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="47" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="48" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="50" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="51" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="52" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Back wall" type="edge" tile="-1">
   <wangcolor name="Back wall" color="#69ad54" tile="-1" probability="1" />
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="78" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="79" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="80" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="82" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="83" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="85" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="88" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="89" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="92" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="93" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="94" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="95" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="96" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
