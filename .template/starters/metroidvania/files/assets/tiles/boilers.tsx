<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="boilers" tilewidth="16" tileheight="16" tilecount="416" columns="16">
 <image source="boilers.png" width="256" height="416" />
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
 <tile id="161">
  <animation>
   <frame tileid="161" duration="240" />
   <frame tileid="164" duration="240" />
   <frame tileid="167" duration="240" />
   <frame tileid="170" duration="240" />
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="240" />
   <frame tileid="165" duration="240" />
   <frame tileid="168" duration="240" />
   <frame tileid="171" duration="240" />
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="240" />
   <frame tileid="166" duration="240" />
   <frame tileid="169" duration="240" />
   <frame tileid="172" duration="240" />
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="240" />
   <frame tileid="180" duration="240" />
   <frame tileid="183" duration="240" />
   <frame tileid="186" duration="240" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="240" />
   <frame tileid="181" duration="240" />
   <frame tileid="184" duration="240" />
   <frame tileid="187" duration="240" />
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="240" />
   <frame tileid="182" duration="240" />
   <frame tileid="185" duration="240" />
   <frame tileid="188" duration="240" />
  </animation>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="240" />
   <frame tileid="196" duration="240" />
   <frame tileid="199" duration="240" />
   <frame tileid="202" duration="240" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="240" />
   <frame tileid="197" duration="240" />
   <frame tileid="200" duration="240" />
   <frame tileid="203" duration="240" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="240" />
   <frame tileid="198" duration="240" />
   <frame tileid="201" duration="240" />
   <frame tileid="204" duration="240" />
  </animation>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="240" />
   <frame tileid="215" duration="240" />
   <frame tileid="217" duration="240" />
   <frame tileid="219" duration="240" />
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="240" />
   <frame tileid="216" duration="240" />
   <frame tileid="218" duration="240" />
   <frame tileid="220" duration="240" />
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="240" />
   <frame tileid="231" duration="240" />
   <frame tileid="233" duration="240" />
   <frame tileid="235" duration="240" />
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="240" />
   <frame tileid="232" duration="240" />
   <frame tileid="234" duration="240" />
   <frame tileid="236" duration="240" />
  </animation>
 </tile>
 <tile id="245">
  <animation>
   <frame tileid="245" duration="240" />
   <frame tileid="246" duration="240" />
   <frame tileid="247" duration="240" />
   <frame tileid="248" duration="240" />
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="240" />
   <frame tileid="259" duration="240" />
   <frame tileid="262" duration="240" />
   <frame tileid="265" duration="240" />
   <frame tileid="268" duration="240" />
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="240" />
   <frame tileid="260" duration="240" />
   <frame tileid="263" duration="240" />
   <frame tileid="266" duration="240" />
   <frame tileid="269" duration="240" />
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="240" />
   <frame tileid="261" duration="240" />
   <frame tileid="264" duration="240" />
   <frame tileid="267" duration="240" />
   <frame tileid="270" duration="240" />
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="240" />
   <frame tileid="275" duration="240" />
   <frame tileid="278" duration="240" />
   <frame tileid="281" duration="240" />
   <frame tileid="284" duration="240" />
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="240" />
   <frame tileid="276" duration="240" />
   <frame tileid="279" duration="240" />
   <frame tileid="282" duration="240" />
   <frame tileid="285" duration="240" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="240" />
   <frame tileid="277" duration="240" />
   <frame tileid="280" duration="240" />
   <frame tileid="283" duration="240" />
   <frame tileid="286" duration="240" />
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="240" />
   <frame tileid="291" duration="240" />
   <frame tileid="294" duration="240" />
   <frame tileid="297" duration="240" />
   <frame tileid="300" duration="240" />
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="240" />
   <frame tileid="292" duration="240" />
   <frame tileid="295" duration="240" />
   <frame tileid="298" duration="240" />
   <frame tileid="301" duration="240" />
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="240" />
   <frame tileid="293" duration="240" />
   <frame tileid="296" duration="240" />
   <frame tileid="299" duration="240" />
   <frame tileid="302" duration="240" />
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="240" />
   <frame tileid="306" duration="240" />
   <frame tileid="308" duration="240" />
   <frame tileid="310" duration="240" />
   <frame tileid="312" duration="240" />
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="240" />
   <frame tileid="307" duration="240" />
   <frame tileid="309" duration="240" />
   <frame tileid="311" duration="240" />
   <frame tileid="313" duration="240" />
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="240" />
   <frame tileid="315" duration="240" />
   <frame tileid="316" duration="240" />
   <frame tileid="317" duration="240" />
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="240" />
   <frame tileid="322" duration="240" />
   <frame tileid="324" duration="240" />
   <frame tileid="326" duration="240" />
   <frame tileid="328" duration="240" />
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="240" />
   <frame tileid="323" duration="240" />
   <frame tileid="325" duration="240" />
   <frame tileid="327" duration="240" />
   <frame tileid="329" duration="240" />
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="240" />
   <frame tileid="331" duration="240" />
   <frame tileid="332" duration="240" />
   <frame tileid="333" duration="240" />
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="240" />
   <frame tileid="339" duration="240" />
   <frame tileid="342" duration="240" />
   <frame tileid="345" duration="240" />
  </animation>
 </tile>
 <tile id="337">
  <animation>
   <frame tileid="337" duration="240" />
   <frame tileid="340" duration="240" />
   <frame tileid="343" duration="240" />
   <frame tileid="346" duration="240" />
  </animation>
 </tile>
 <tile id="338">
  <animation>
   <frame tileid="338" duration="240" />
   <frame tileid="341" duration="240" />
   <frame tileid="344" duration="240" />
   <frame tileid="347" duration="240" />
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="240" />
   <frame tileid="349" duration="240" />
   <frame tileid="350" duration="240" />
   <frame tileid="351" duration="240" />
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="240" />
   <frame tileid="355" duration="240" />
   <frame tileid="358" duration="240" />
   <frame tileid="361" duration="240" />
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="240" />
   <frame tileid="356" duration="240" />
   <frame tileid="359" duration="240" />
   <frame tileid="362" duration="240" />
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="240" />
   <frame tileid="357" duration="240" />
   <frame tileid="360" duration="240" />
   <frame tileid="363" duration="240" />
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="240" />
   <frame tileid="365" duration="240" />
   <frame tileid="366" duration="240" />
   <frame tileid="367" duration="240" />
  </animation>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="240" />
   <frame tileid="371" duration="240" />
   <frame tileid="374" duration="240" />
   <frame tileid="377" duration="240" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="240" />
   <frame tileid="372" duration="240" />
   <frame tileid="375" duration="240" />
   <frame tileid="378" duration="240" />
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="240" />
   <frame tileid="373" duration="240" />
   <frame tileid="376" duration="240" />
   <frame tileid="379" duration="240" />
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="240" />
   <frame tileid="381" duration="240" />
   <frame tileid="382" duration="240" />
   <frame tileid="383" duration="240" />
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="240" />
   <frame tileid="386" duration="240" />
   <frame tileid="388" duration="240" />
   <frame tileid="390" duration="240" />
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="240" />
   <frame tileid="387" duration="240" />
   <frame tileid="389" duration="240" />
   <frame tileid="391" duration="240" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="240" />
   <frame tileid="402" duration="240" />
   <frame tileid="404" duration="240" />
   <frame tileid="406" duration="240" />
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="240" />
   <frame tileid="403" duration="240" />
   <frame tileid="405" duration="240" />
   <frame tileid="407" duration="240" />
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
